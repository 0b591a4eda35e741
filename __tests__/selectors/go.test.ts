import { describe, expect, test } from '@jest/globals';
import { selected, type Side } from '../support/select.js';

const go = (code: string, side: Side) => selected({ 'a.go': `package a\n${code.replaceAll('´', '`')}\n` }, side);

describe('const', () => {
  test.each([
    ['const X = "a\\tb\\u00e9"', 'a\tbé'],
    ['const X = ´a\\n´', 'a\\n'],
    ['const X = 1 << 70', '1180591620717411303424'],
    ['const X = 0x68_32 + 0o10 + 010 + 0b1', '26691'],
    ['const X = 7 / 2', '3'],
    ['const X = 7 / 2.0', '3.5'],
    ['const X = 1.50e3', '1500'],
    ['const X = ^uint32(0)', '4294967295'],
    ['const X = 0xff &^ 0x0f', '240'],
    ['const X = -5', '-5'],
    ['const X = 0.1 + 0.2 * -2', '-0.3'],
    ['type L uint8\nconst X = ^L(0)', '255'],
    ['const X = "\\xe2\\x82\\xac\\\\x41"', '€\\x41'],
    ["const X = 'a'", '97'],
    ['const X = 2 * time.Minute', '120000000000'],
    ['const X = math.MaxInt64', '9223372036854775807'],
    ['const (\nBase = "/api"\nX = Base + "/v" + V\n)\nconst V = "1"', '/api/v1'],
    ['const (\n_ = 1 << (10 * iota)\nKB\n// a comment\nX\n)', '1048576'],
    ['type T string\nconst X = T("x")', 'x'],
    ['var X = fmt.Sprintf("%s:%d", "h", 80)', 'h:80'],
    ['// const X = 1\nconst W, X = 1, 2', '2'],
    ['func f() { const X = 3 }', '3'],
    ['const X = 1\nfunc f() { const X = 3 }', '1'],
  ])('%s', async (code, value) => expect(await go(code, { const: 'X' })).toEqual([value]));

  test('a call is not a conversion', async () => {
    expect(await go('var X = load("x")', { const: 'X' })).toEqual([
      'a.go:2: "X" cannot be folded: "load(…)" is not a constant; use "regex"',
    ]);
  });
});

describe('fields', () => {
  test('follow encoding/json', async () => {
    const code = `type (
      Order struct {
        ID int ´db:"pk" json:"id,omitempty"´
        Sum256 string "json:\\"sha256\\""
        Plain, Other bool
        Hidden string ´json:"-"´
        Dash string ´json:"-,"´
        Kept string ´json:",omitzero"´
        Malformed string ´json: "no"´
        private string ´json:"private"´
        // Gone string ´json:"gone"´
        Nested struct { Inner int }
      }
    )`;
    expect(await go(code, { fields: 'Order' })).toEqual([
      'id',
      'sha256',
      'Plain',
      'Other',
      '-',
      'Kept',
      'Malformed',
      'Nested',
    ]);
    expect(await go(code, { fields: 'Order.Nested' })).toEqual(['Inner']);
  });

  test('embedding: the least deep wins, then the tagged one, and a tie drops both', async () => {
    const code = `type Name string
      type a struct { Tie, Tagged, Deep, OnlyA int }
      type B struct { Tie int; T int ´json:"Tagged"´; *Order }
      type C struct { X int }
      type Order struct { a; *B; C ´json:"c"´; Name; Deep string; sync.Mutex; *Order; level }
      type level int`;
    expect(await go(code, { fields: 'Order' })).toEqual(['Tagged', 'Deep', 'OnlyA', 'c', 'Name']);
  });

  test('another tag has its own rules', async () => {
    const code = `type Base struct { ID int }
      type More struct { Extra int }
      type Config struct { Base ´yaml:",inline"´; More; MaxSize int ´json:"m"´; Port int ´yaml:"p"´ }`;
    expect(await go(code, { fields: 'Config', tag: 'yaml' })).toEqual(['id', 'more', 'maxsize', 'p']);
  });

  test("a library's type is not taken for our namesake", async () => {
    const files = {
      'api/user.go': 'package api\nimport "gorm.io/gorm"\ntype User struct {\ngorm.Model\nName string\n}\n',
      'model/model.go': 'package model\ntype Model struct { Wrong int }\n',
    };
    expect(await selected(files, { fields: 'User' })).toEqual([
      'api/user.go:4: "User" is only partly resolved: the type "gorm.Model" (imported from "gorm.io/gorm") is not declared in "paths" or "context"; add its file to "context", or name it in "ignore_bases" if it adds no field',
    ]);
    expect(await selected(files, { fields: 'User', ignore_bases: ['gorm.Model'] })).toEqual(['Name']);
  });

  test('the import decides between packages', async () => {
    const files = {
      'api/user.go': 'package api\nimport m "example.com/shop/v2/model"\ntype User struct { m.Base; Own }\n',
      'api/own.go': 'package api\ntype Own struct { Near int }\n',
      'v1/model/base.go': 'package model\ntype Base struct { Old int }\ntype Own struct { Far int }\n',
      'v2/model/base.go': 'package model\ntype Base struct { New int }\n',
    };
    expect(await selected(files, { fields: 'User' })).toEqual(['New', 'Near']);
  });
});

describe('members', () => {
  test('typed constants, from every file of the package', async () => {
    const files = {
      'a.go': 'package a\ntype Status string\nconst (\nOpen Status = "open"\nPaid = Status("paid")\nOther = "x"\n)\n',
      'b.go': 'package a\nconst Lost Status = "lost"\n',
      'c/c.go': 'package c\nconst Far Status = "far"\n',
    };
    expect(await selected(files, { members: 'Status' })).toEqual(['open', 'paid', 'lost']);
    expect(await selected(files, { members: 'Status', take: 'names' })).toEqual(['Open', 'Paid', 'Lost']);
  });

  test.each([
    ['type X int\nconst (\nKindKeyUp X = iota + 1\n_\nKindText\n)', 'X', ['keyup=1', 'text=3']],
    ['const (\nEnvA = "A"\nEnvB = "B"\nOther = "C"\n)\nvar EnvAll = []string{EnvA}', 'Env*', ['A', 'B']],
    ['type X string\nconst (\nKindA X = "a"\nKindB = "b"\n)\nvar current X = load()', 'X', ['a', 'b']],
    ['type X int\nconst (\nA X = 1\nB = A << 1\nOther = 9\n)\nconst Default X = A', 'X', ['a=1', 'b=2']],
    ['var X = []option{{Name: "a"}, {Name: "b"}}', 'X.Name', ['a', 'b']],
    ['type X int\nconst (\nA = X(1) << iota\nB\n)', 'X', ['a=1', 'b=2']],
    ['const A = "a"\nvar X = []string{A, "b"}', 'X', ['a', 'b']],
    ['var X = map[string]struct{}{"a": {}, "b": {}}', 'X', ['a', 'b']],
    ['var X = map[string]bool{"a": true, "b": true}', 'X', ['a', 'b']],
    ['var X = []int{200, 404}', 'X', ['200', '404']],
    ['type S string\nconst A S = "a"\ntype X struct { All []S ´json:"all"´ }', 'X.all', ['a']],
  ])('%s', async (code, members, values) => expect(await go(code, { members })).toEqual(values));
});

describe('env', () => {
  test('literals, constants, variables, loops and flags', async () => {
    const code = `const prefix = "APP_"
      const key = prefix + "KEY"
      func main() {
        os.Getenv("A") // os.Getenv("NO")
        os.LookupEnv(key)
        name := "LOCAL"
        os.Getenv(name)
        for _, each := range []string{"X", "Y"} { os.Getenv(prefix + each) }
        _ = &cli.StringFlag{EnvVars: []string{"FLAG"}, Sources: cli.EnvVars("F1", "F2")}
        viper.BindEnv("port", "BOUND")
        os.Setenv("SET", "1")
        os.ExpandEnv("$HOME/x")
      }`;
    expect(await go(code, { env: true })).toEqual([
      'A',
      'APP_KEY',
      'LOCAL',
      'APP_X',
      'APP_Y',
      'FLAG',
      'F1',
      'F2',
      'BOUND',
      'HOME',
    ]);
  });

  test('through helpers of helpers in another package', async () => {
    const files = {
      'main.go':
        'package main\nimport "x.io/shop/conf"\nconst p = "PORT"\nvar a, b = conf.Int(1, p), other.Int(1, "NO")\n',
      'conf/env.go': `package conf
        const p = "APP_"
        func get(key string) string { return os.Getenv(p + key) }
        func Int(fallback int, name string) int { return parse(get(name)) }`,
    };
    expect(await selected(files, { env: true })).toEqual(['APP_PORT']);
  });

  test('a variadic helper, and a table of options', async () => {
    const code = `func first(names ...string) { for _, name := range names { os.Getenv(name) } }
  var options = []option{{env: "C"}, {env: "D"}}
  func main() { first("A", "B"); for _, each := range options { os.Getenv(each.env) } }`;
    expect(await go(code, { env: true })).toEqual(['A', 'B', 'C', 'D']);
  });

  test('a parameter is not the constant of its name', async () => {
    expect(await go('const key = "NO"\nfunc get(key string) string { return os.Getenv(key) }', { env: true })).toEqual([
      'a.go:3: the env name "key" is computed at run time: write it as a constant, or record a finding',
    ]);
  });

  test('struct tags, with the prefixes of nested structs', async () => {
    const code = `type DB struct { Host string ´env:"HOST,required"´ }
      type Config struct {
        Port int ´json:"port" env:"PORT"´
        Wait time.Duration ´envconfig:"wait"´
        Main DB ´envPrefix:"DB_"´
        Replica *DB ´env:", prefix=REPLICA_"´
        Off string ´env:"-"´
      }`;
    expect(await go(code, { env: true })).toEqual(['PORT', 'WAIT', 'DB_HOST', 'REPLICA_HOST']);
  });
});
