/** What a plugin exports as `check`. `Entry` is one item of its list in the map. */
export type PluginCheck<Entry = unknown> = (context: PluginContext<Entry>) => PluginResult | Promise<PluginResult>;
/** Paths are relative to the root and use `/`. Every file must be under the plugin's `reads`. */
export interface PluginContext<Entry = unknown> {
    /** The map's top-level list that is named like the plugin's `kind`, from all map files. It is not validated. */
    entries: Entry[];
    /** A file's text, without a BOM and with LF line ends. Rejects when there is no such file. */
    read: (path: string) => Promise<string>;
    /** The files that match, in order. Without a pattern, every file under `reads`. */
    glob: (pattern?: string) => Promise<string[]>;
    /** What a join point or a set side would read. Rejects when that is nothing, or only a part. */
    extract: (query: PluginValueQuery | PluginMembersQuery) => Promise<PluginFact[]>;
}
/** A join point, as in the map: `path` with one of `regex`, `const` and `pointer`. */
export interface PluginValueQuery {
    path: string;
    side?: string;
    regex?: string;
    within?: string;
    const?: string;
    pointer?: string;
    context?: string[];
    transform?: string[];
    prefix?: string;
    suffix?: string;
}
/** A set side, as in the map: `files`, or `paths` with one of `regex`, `pointer`, `fields`, `members` and `env`. */
export interface PluginMembersQuery {
    label?: string;
    files?: string[];
    paths?: string[];
    exclude?: string[];
    regex?: string;
    within?: string;
    pointer?: string;
    fields?: string;
    tag?: string;
    members?: string | string[];
    take?: 'values' | 'names' | 'entries';
    env?: true;
    context?: string[];
    ignore_bases?: string[];
    transform?: string[];
}
export interface PluginSite {
    path: string;
    line?: number;
    /** The side of the seam that it is on. */
    label?: string;
    value?: string;
}
export interface PluginFact extends PluginSite {
    line: number;
    value: string;
}
export interface PluginProblem {
    /** The same on every run, since a finding excuses by it. `<kind>:` is put in front unless it is there. */
    key: string;
    /** Name both sides, with their values. */
    message: string;
    path?: string;
    line?: number;
    /** The other places that take part. Facts from `extract` fit here. */
    sides?: PluginSite[];
}
export interface PluginResult {
    /** How many things were compared. With 0 the check has no verdict. */
    compared: number;
    problems: PluginProblem[];
}
