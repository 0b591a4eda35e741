/** A file that builds or changes the schema. Its queries ran against the schema of their day. */
export const MIGRATION =
  /(^|[/_.-])(migrat(e|ions?|or)|alembic|flyway|liquibase|changelog|drizzle|upgrades?)([/_.-]|$)/i;

/** One that undoes another. */
export const UNDOES = /(^|[/._-])(down|undo|rollback|revert)(\.\w+$|\/)|(^|\/)U[\d._]+__/;

/** A whole schema in a language of its own. */
export const SNAPSHOT = /\.prisma$|(^|\/)(\w+_)?schema\.rb$/;

/** One that is edited by hand, and that the migrations must follow. */
export const LEADS_MIGRATIONS = /\.prisma$/;

export const MAY_DEFINE = /\b(CREATE|ALTER)\s+(\w+\s+)?TABLE\b|\b(create|alter) table\b|\bgorm[:.]|AutoMigrate\(/;

/** An ORM's class that stands for a table. */
export const MAY_MAP = /@Entity\b|__tablename__|= models\.\w+Field\(|\b(pg|sqlite|mysql)Table\(|\$fillable\b/;

export const MAY_HOLD_SQL = new RegExp(
  [
    MAY_DEFINE.source,
    MAY_MAP.source,
    /\b(SELECT|DELETE|INSERT|UPDATE|CREATE)\s|["'`]\s*(select|with|delete|insert|update)\s/.source,
    /(\.|->|::)([wW]here\w*|[sS]elect\w*|raw|orderBy|Order|Pluck|eq|joins?)\(\s*\[?['"`]|\bFromRow\b|\btype_name\b/
      .source,
  ].join('|'),
);
