import { expect, test } from '@jest/globals';
import { driftOf, told, type Edits } from '../discover/support.js';
import { missing } from './support.js';

const SCHEMA = {
  'migrations/1_init.sql': `CREATE TABLE users (id int PRIMARY KEY, mail text, created_at date); -- it's a start
CREATE TABLE orders (id int, user_id int, total int, note text, created_at date);
CREATE TABLE drafts (id int);
CREATE VIEW sums AS SELECT 1 AS n;`,
  'migrations/2_rename.sql': 'ALTER TABLE users RENAME COLUMN mail TO email;\nDROP TABLE drafts;',
  'migrations/2_rename.down.sql': 'ALTER TABLE users RENAME COLUMN email TO mail;',
  'migrations/10_more.sql': `-- +goose Up
DO $$ BEGIN ALTER TABLE orders ADD COLUMN paid bool, DROP COLUMN note; END $$;
CREATE TYPE mood AS ENUM ('ok');
CREATE TABLE odd (id int);
ALTER TABLE odd ADD (a int, b int) WHATEVER;
-- +goose Down
ALTER TABLE orders DROP COLUMN paid;`,
};

test.each([
  ['SELECT email, mail FROM users', 'users.mail'],
  ['SELECT paid, note FROM orders', 'orders.note'],
  ['SELECT id FROM drafts; SELECT id FROM order_s; SELECT id FROM elsewhere', 'drafts order_s elsewhere?'],
  ['SELECT u.email, o.email FROM users u JOIN orders o ON o.user_id = u.id', 'orders.email'],
  ['SELECT total FROM users JOIN orders USING (id) WHERE id = 1 AND created_at > now()', 'created_at'],
  ['SELECT o.created_at, sum(total) AS n FROM users, orders o GROUP BY 1 ORDER BY created_at, n', ''],
  ['SELECT o.* FROM users, orders o ORDER BY created_at; SELECT ${all} FROM users ORDER BY n', 'users.n?'],
  ['WITH big AS (SELECT id, total AS sum FROM orders) SELECT sum, total FROM big', 'big.total'],
  ['SELECT 1 FROM users u WHERE EXISTS (SELECT 1 FROM orders WHERE user_id = u.id AND email = totl)', 'orders.totl'],
  ['SELECT t.x, row_to_json(u) FROM (SELECT * FROM users) t, users u, unnest(a) n', ''],
  [
    'INSERT INTO users (id, name) VALUES ($1, DEFAULT) ON CONFLICT (id) DO UPDATE SET email = excluded.email',
    'users.name',
  ],
  ['UPDATE orders SET id = 1, totals = 2 FROM users WHERE user_id = users.id', 'orders.totals'],
  ['DELETE FROM `orders` WHERE `gone` = ?', 'orders.gone'],
  ['SELECT id FROM orders WHERE total = "text"', 'orders.text?'],
  ['SELECT a FROM odd; SELECT m FROM sums', 'odd.a? sums.m?'],
  ['SELECT u FROM Users u WHERE u.firstName = :name', ''],
  ['SELECT a, b, c FROM users', 'users.a? users.b? users.c?'],
])('%s', async (query, expected) => {
  expect(await missing('sql', SCHEMA, { 'queries/a.sql': query })).toBe(expected);
});

test.each([
  ['a.go', 'package a\nfunc f() { db.Query("SELECT id " +\n "FROM users WHERE mail = " + x) }', 'users.mail'],
  ['a.py', 'run("SELECT id "\n  f"FROM users WHERE mail = {x} AND id = %s {order}")', 'users.mail'],
  ['a.ts', 'run(`select mail from users ${joins} where id = ${id}`); say("Select one from users")', 'users.mail?'],
  ['b.go', 'package a\nvar q = "UPDATE users SET " + strings.Join(s, ", ") + " WHERE mail = "', 'users.mail'],
  ['A.java', 'class A { String q = """\n  SELECT mail FROM users\n  """; }', 'users.mail'],
  ['A.cs', 'class A { string q = @"SELECT ""email"", mail FROM users WHERE id = @id"; }', 'users.mail'],
  ['a.php', `<?php // 'users.x'\n$q->where('users.mail', 1)->select(DB::raw('SUM(orders.total)'));`, 'users.mail'],
  ['a.ts', `knex('users').where('mail', 1).select('id', 'createdAt').orderBy('n')`, 'users.mail users.n?'],
  ['a.ts', "let q = db.selectFrom('users'); q = q.where((eb) => eb(sql`lower(mail)`, '=', x))", 'users.mail'],
  ['a.ts', 'run(`CREATE TABLE ${T} (a int)`.trim()); run(`DELETE FROM ${this.table} WHERE b = 1`)', ''],
  ['a.ts', 'run(`CREATE TABLE ${TABLE} (a int)`); run(`DELETE FROM ${TABLE} WHERE b = 1`)', '{TABLE}.b'],
  ['migrations/3_data.go', 'package m\nvar q = "SELECT mail FROM users"', ''],
  [
    'a.rs',
    `#[derive(FromRow)]\nstruct User { id: i32, email: String, #[sqlx(default)] n: i32 }
#[derive(sqlx::Type)]\n#[sqlx(type_name = "moods")]\nenum Mood { Ok }
fn f() { sqlx::query_as::<_, User>(r#"SELECT id FROM users"#); }`,
    'User.email moods',
  ],
])('in %s: %s', async (path, code, expected) => {
  expect(await missing('sql', SCHEMA, { [path]: code })).toBe(expected);
});

test.each([
  [
    'schema.prisma',
    'model User {\n  id Int @id\n  eMail String @map("e_mail")\n  posts Post[]\n  @@map("users")\n}\nmodel Post {\n  id Int\n}',
  ],
  ['db/schema.rb', 'create_table "users", force: :cascade do |t|\n  t.string "e_mail"\n  t.index ["posts"]\nend'],
  [
    'migrations/1_a.js',
    `exports.up = (k) => k.schema.createTable('users', (t) => { t.string('e_mail'); });\nexports.down = (k) => k.raw('posts');`,
  ],
  [
    'migrations/1_a.php',
    `<?php Schema::create('users', function ($table) { $table->id(); $table->string('e_mail'); });`,
  ],
  [
    'model.go',
    'package m\ntype User struct {\n\tgorm.Model\n\tMail string `gorm:"column:e_mail"`\n}\nfunc f() { db.AutoMigrate(&User{}) }',
  ],
])('the schema of %s', async (path, text) => {
  expect(await missing('sql', { [path]: text }, { 'q.sql': 'SELECT id, e_mail, posts FROM users' })).toBe(
    'users.posts',
  );
});

test("a model of GORM's follows the migrations that make its table", async () => {
  const model =
    'package m\ntype Site struct {\n\tKey string `gorm:"column:site_key"`\n\tHost string\n\tOwner User\n\tHits int `gorm:"->"`\n}';
  expect(await missing('sql', { '1.sql': 'CREATE TABLE sites (id int, host text);' }, { 'model.go': model })).toBe(
    'sites.site_key sites.owner? sites.hits?',
  );
});

test("Prisma's schema needs its migrations", async () => {
  const files = {
    'package.json': '{}',
    'index.ts': 'start();',
    'prisma/migrations/20240101_init/migration.sql': 'CREATE TABLE "Share" ("id" TEXT, "reason" TEXT);',
    'prisma/schema.prisma': 'model Share {\n  id String @id\n  reason String?\n}\n',
  };
  const renamed: Edits = { 'prisma/schema.prisma': ['reason', 'cause'] };
  expect(await told(files, renamed)).toEqual([
    expect.stringMatching(/^warning: prisma.schema.prisma:3 .*Share.cause.*migration.sql/),
  ]);
  const step = 'ALTER TABLE "Share" DROP COLUMN "reason", ADD COLUMN "cause" TEXT;';
  expect(await told(files, { ...renamed, 'prisma/migrations/20240202_cause/migration.sql': step })).toEqual([]);
});

test("a chain of GORM's is about its model", async () => {
  const model =
    'package m\ntype Site struct {\n\tSiteKey string `gorm:"index"`\n}\nfunc m() { db.AutoMigrate(&Site{}) }';
  const code = `package m
func a() { var all []Site; db.Where("site_key = ? AND gone = ?", 1, 2).Find(&all) }
func b() { db.Model(&Site{}).Joins("JOIN x").Where("other = ?", 1).Count(&n) }`;
  expect(await missing('sql', { 'model.go': model }, { 'a.go': code })).toBe('sites.gone sites.other?');
});

test.each([
  ['a builder adds to a table from elsewhere', `k.schema.alterTable('users', (t) => t.text('bio'))`, ''],
  ['a builder renames', `k.schema.alterTable('users', (t) => t.renameColumn('id', 'bio'))`, 'users.id?'],
  [
    'a rollback is no change',
    `m({ up: 'ALTER TABLE users ADD bio text', rollback: 'ALTER TABLE users DROP bio' })`,
    '',
  ],
])('%s', async (_, code, expected) => {
  const schema = { 'schema.sql': 'CREATE TABLE users (id int);', 'migrations/1_a.js': code };
  expect(await missing('sql', schema, { 'q.sql': 'SELECT id, bio FROM users' })).toBe(expected);
});

test('a column of any of the databases will do', async () => {
  const schemas = {
    'a.sql': 'CREATE TABLE hits (id int);',
    'b.sql': 'CREATE TABLE stats.hits (os text) ENGINE = Log ORDER BY (os);',
  };
  expect(await missing('sql', schemas, { 'q.sql': 'SELECT os, city FROM hits' })).toBe('stats.hits.os? hits.city');
});

test.each([
  [
    'Van.java',
    `@Entity\n@Table(name = "vans")\npublic class Van {\n  @Column(name = "seat_count")\n  private int seats;\n  private String plateNumber;\n  private String colour;\n  @Transient\n  private String label;\n  private Depot depot;\n}\n`,
  ],
  [
    'van.ts',
    `@Entity('vans')\nclass Van {\n  @Column({ name: 'seat_count' })\n  seats: number;\n  @Column()\n  colour?: string;\n}\n`,
  ],
  [
    'van.py',
    `class Van(Base):\n    __tablename__ = "vans"\n    seats = Column("seat_count", Integer)\n    colour: Mapped[str] = mapped_column()\n`,
  ],
  ['vans.ts', `export const vans = pgTable('vans', {\n  seats: integer('seat_count'),\n  colour: text(),\n});\n`],
  [
    'Van.php',
    `<?php\nclass Van extends Model\n{\n  protected $fillable = ['seat_count', 'colour'];\n  protected $appends = ['label'];\n}\n`,
  ],
])('the columns that %s maps are uses', async (path, code) => {
  const schema = { 'schema.sql': 'CREATE TABLE vans (seat_count int, plate_number text);' };
  expect(await missing('sql', schema, { [path]: code })).toBe('vans.colour?');
});

test('a model that was in step with its migrations may not get ahead of them', async () => {
  const files = {
    'pyproject.toml': '',
    'shop/migrations/0001_initial.py': `operations = [migrations.CreateModel(name="Van", fields=[("seats", models.IntegerField())])]\n`,
    'shop/models.py': 'class Van(models.Model):\n    seats = models.IntegerField()\n',
  };
  const rename: Edits = { 'shop/models.py': ['seats', 'places'] };
  expect(await driftOf(files, rename)).toMatchObject([{ kind: 'names', members: ['places', 'Van.places'] }]);
  const step = `operations = [migrations.RenameField(model_name="van", old_name="seats", new_name="places")]\n`;
  expect(await driftOf(files, { ...rename, 'shop/migrations/0002_places.py': step })).toEqual([]);
});

test('a word that the code replaces before it asks is a hole', async () => {
  const asks = 'package a\nconst q = "SELECT id, email FROM users WHERE id IN (ID_LIST) AND totl > created_at"\n';
  const replacing = `${asks}var r = strings.Replace(q, "ID_LIST", ids, 1)`;
  expect(await missing('sql', SCHEMA, { 'a.go': replacing })).toBe('users.totl');
  expect(await missing('sql', SCHEMA, { 'a.go': asks })).toContain('ID_LIST');
});

test('a view is not dropped by the function that undoes its migration', async () => {
  const migration = `exports.up = (knex) => knex.raw('CREATE VIEW totals AS SELECT 1 AS n');
exports.down = (knex) => knex.raw('DROP VIEW totals');`;
  const files = { ...SCHEMA, 'migrations/11_totals.js': migration };
  expect(await missing('sql', files, { 'a.sql': 'SELECT * FROM totals; SELECT id FROM drafts' })).toBe('drafts');
});
