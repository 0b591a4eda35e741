// Real applications, by the folder of each one's clone: how its server declares types, a route that its client calls, and
// the file of that call. They are as of woodpecker a4cb541, Kavita ed7e9d4 and hertzbeat f64da5f.
export const APPLICATIONS = {
  woodpecker: {
    types: { language: 'Go', kind: 'struct_type' },
    route: { path: 'server/router/api.go', rename: ['/feed', '/activity'] },
    client: 'web/src/lib/api/index.ts',
  },
  kavita: {
    types: { language: 'CSharp', kind: 'class_declaration' },
    route: { path: 'API/Controllers/StatsController.cs', rename: ['words-per-year', 'words-read-per-year'] },
    client: 'UI/Web/src/app/_services/statistics.service.ts',
  },
  hertzbeat: {
    types: { language: 'Java', kind: 'class_declaration' },
    route: {
      path: 'hertzbeat-manager/src/main/java/org/apache/hertzbeat/manager/controller/PluginController.java',
      rename: ['params/define', 'params/schema'],
    },
    client: 'web-app/src/app/service/plugin.service.ts',
  },
};
