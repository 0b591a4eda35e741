import { describe, expect, test } from '@jest/globals';
import { selected, type Side } from '../support/select.js';

const py = (code: string, side: Side) => selected({ 'a.py': `${code}\n` }, side);

describe('const', () => {
  test.each([
    ['X: Final = "a" "b"', 'ab'],
    ['B = "/api"\nX = f"{B}/v{{1}}"', '/api/v{1}'],
    ['X = r"\\d\\n" + "\\d"', '\\d\\n\\d'],
    ['X = """a"""', 'a'],
    ['X = 2 ** 70', '1180591620717411303424'],
    ['X = -7 // 2', '-4'],
    ['X = -7 % 3', '2'],
    ['X = 7 / 2', '3.5'],
    ['X = "%s:%d" % ("h", 80)', 'h:80'],
    ['X = "v{}".format(2)', 'v2'],
    ['X = True', 'true'],
    ['MaxSize = 5\nX = MaxSize', '5'],
    ['W, X = 1, 2', '2'],
    ['W = X = 3', '3'],
    ['X = 1\nX += 2', '3'],
    ['class C:\n    X = 4', '4'],
    ['"""X = 1"""\n# X = 2\nX = 3', '3'],
  ])('%s', async (code, value) => expect(await py(code, { const: 'X' })).toEqual([value]));

  test('every definition counts', async () => {
    expect(await py('if a:\n    X = 1\nelse:\n    X = 2', { const: 'X' })).toEqual(['1', '2']);
  });

  test('through imports of every form', async () => {
    const files = {
      'app/api/a.py':
        'import app.base\nfrom .. import other\nfrom app.pkg import V as W\nX = app.base.V + other.V + W\n',
      'app/base.py': 'V = "1"\n',
      'app/other.py': 'V = "2"\n',
      'app/pkg/__init__.py': 'from .deep import *\n',
      'app/pkg/deep.py': 'V = "3"\n',
    };
    expect(await selected(files, { const: 'X' })).toEqual(['123']);
  });
});

describe('fields', () => {
  test.each([
    [
      `class X(BaseModel):
    """doc: str"""
    a: int = Field(alias="A")
    b: Annotated[int, Field(serialization_alias="B", alias="no")]
    c: int = Field(default=1, exclude=True)
    d: int = Field(validation_alias="no")
    _private: int = 1
    shared: ClassVar[int] = 1
    model_config = ConfigDict(frozen=True)
    @computed_field
    @property
    def total(self) -> int: ...
    @property
    def other(self) -> int: ...`,
      'A B d total',
    ],
    [
      `class Base(pydantic.BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)
    user_id: int
class X(Base):
    sha256sum_x: str
    kept_name: int = Field(alias="kept_name")`,
      'userId sha256SumX kept_name',
    ],
    ['class B(BaseModel):\n    a_b: int\nclass X(B):\n    class Config:\n        alias_generator = to_pascal', 'AB'],
    [
      'class X(BaseModel):\n    model_config = {"alias_generator": AliasGenerator(serialization_alias=to_camel)}\n    a_b: int',
      'aB',
    ],
    ['class B(TypedDict):\n    _id: str\nclass X(B, total=False):\n    b: NotRequired[int]', '_id b'],
    [
      'C = ConfigDict(alias_generator=to_camel)\nclass X(BaseModel):\n    model_config = {**C, "frozen": True}\n    a_b: int',
      'aB',
    ],
    [
      'def to_camel(s):\n    return "".join(w.capitalize() for w in s.split("_"))\nclass X(BaseModel, alias_generator=to_camel):\n    a_b: int',
      'AB',
    ],
    ['Id = Annotated[int, Field(alias="ID")]\nclass X(BaseModel):\n    a: Id', 'ID'],
    ['X = TypedDict("X", {"a-b": int, "from": str})', 'a-b from'],
    [
      '@dataclass\nclass X(Generic[T]):\n    a: int\n    _: KW_ONLY\n    b: InitVar[int]\n    c: list = field(default_factory=list)\n    LIMIT = 1',
      'a c',
    ],
    ['class X(msgspec.Struct, rename="camel"):\n    a_b: int\n    c: int = field(name="C")', 'aB C'],
    ['class X(Schema):\n    a = fields.Str(data_key="A")\n    b = fields.Int(load_only=True)', 'A'],
    ['class X:\n    def __init__(self, a):\n        self.a = a\n        self._b = 1', 'a'],
  ])('%s', async (code, fields) => expect(await py(code, { fields: 'X' })).toEqual(fields.split(' ')));

  test('the names accepted as input', async () => {
    const code =
      'class X(BaseModel):\n    a: int = Field(validation_alias="in", serialization_alias="out")\n    b: int = Field(exclude=True)';
    expect(await py(code, { fields: 'X', tag: 'validation' })).toEqual(['in', 'b']);
  });

  test.each([
    ['class X(BaseModel):\n    model_config = IMPORTED\n    a: int', 'the settings in IMPORTED'],
    ['class X(BaseModel):\n    a: int\n    def f(self):\n        return {1: 2,\n    b: int\n    c: int', 'parse error'],
  ])('%s is a miss', async (code, cause) =>
    expect(await py(code, { fields: 'X' })).toEqual([expect.stringContaining(cause)]),
  );

  test('an alias generator that we do not know is a miss', async () => {
    expect(await py('class X(BaseModel, alias_generator=mine):\n    a: int', { fields: 'X' })).toEqual([
      'a.py:2: "X" cannot be folded: "the alias generator mine" is not a constant; use "regex"',
    ]);
  });
});

describe('members', () => {
  test.each([
    ['class X(str, Enum):\n    A = "a"\n    _ignore_ = []\n    B = "b"\n    def f(self):\n        c = "c"', 'a b'],
    ['class X(enum.IntEnum):\n    A = auto()\n    B = 5\n    C = auto()', 'a=1 b=5 c=6'],
    ['class X(StrEnum):\n    IN_USE = auto()', 'in_use'],
    ['class X(Flag):\n    A = auto()\n    B = auto()\n    C = auto()\n    ALL = A | B | C', 'a=1 b=2 c=4 all=7'],
    ['class X(models.TextChoices):\n    A = "a", _("Label")', 'a'],
    ['L = Literal["a", "b"]\nX = get_args(L)', 'a b'],
    ['X = Enum("X", "A B")', 'a=1 b=2'],
    ['Y = Literal["c"]\nX = Optional[Union[typing.Literal["a", "b"], Y]]', 'a b c'],
    ['type X = Literal["a"] | Literal["b", None]', 'a b'],
    ['X = frozenset({"a", *("b",)})', 'a b'],
    ['X = ["a"]\nX += ["b"]\nX.append("c")', 'a b c'],
    ['D = {"a": f(), "b": 2}\nX = list(D)', 'a b'],
    ['class E(Enum):\n    A = "a"\nX = [e.value for e in E] + [E.A.value + "2"]', 'a a2'],
    ['class X:\n    A = "a"\n    B: Final = "b"', 'a b'],
  ])('%s', async (code, values) => expect(await py(code, { members: 'X' })).toEqual(values.split(' ')));

  test("a field's literal type, not its default", async () => {
    const code = 'class M(BaseModel):\n    roles: list[Literal["a", "b"]] = ["a"]\n    NAMES: list[str] = ["n"]';
    expect(await py(code, { members: ['M.roles', 'M.NAMES'] })).toEqual(['a', 'b', 'n']);
  });

  test('a list that grows under a condition is a miss', async () => {
    expect(await py('X = ["a"]\nif debug:\n    X.append("b")', { members: 'X' })).toEqual([
      expect.stringContaining('is not a constant'),
    ]);
  });
});

describe('env', () => {
  test.each([
    [
      'os.getenv("A")\nos.environ["B"]\nos.environ.get(key="C")\n"D" not in os.environ\nos.environ["NO"] = "1"',
      'A B C D',
    ],
    ['from os import environ, getenv\nKEY = "A"\nenviron[KEY]\ngetenv("B")', 'A B'],
    [
      'def flag(default, name):\n    return os.getenv(f"APP_{name.upper()}", default)\nflag(1, "a")\nflag(name="b", default=1)',
      'APP_A APP_B',
    ],
    ['def first(*names):\n    for name in names:\n        os.getenv(name)\nfirst("A", "B")', 'A B'],
    ['def app(environ):\n    environ.get("NO")\n    os.getenv("A")', 'A'],
    ['found = {k: os.environ[k] for k in ("A", "B")}', 'A B'],
    ['import environ\nenv = environ.Env()\nenv.read_env(".env")\nenv("A")\nenv.bool("B")', 'A B'],
    ['@click.option("--a", envvar="A")\ndef main(a): ...', 'A'],
  ])('%s', async (code, names) => expect(await py(code, { env: true })).toEqual(names.split(' ')));

  test('pydantic settings, with an inherited prefix, aliases and nested models', async () => {
    const files = {
      'settings.py': `from base import Common
class Db(BaseModel):
    host: str
class App(Common):
    port: int = 80
    key: str = Field(validation_alias=AliasChoices("api_key", "KEY"))
    db: Db
    _cache: dict
`,
      'base.py': `PREFIX = "app_"
class Common(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_nested_delimiter="__")
    debug: bool
`,
    };
    expect(await selected(files, { env: true })).toEqual(['APP_DEBUG', 'APP_PORT', 'API_KEY', 'KEY', 'APP_DB__HOST']);
  });
});
