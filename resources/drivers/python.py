"""Runs a Python file or a notebook. Arguments: FILE FOLDER [CLASS FUNCTION [EARLIER LIMIT]].

See README.md."""

from __future__ import annotations

import __future__
import ast
import io
import os
import site
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import CodeType, FrameType, ModuleType
from typing import Any, Callable, Iterator, NamedTuple

# What the online judge imports for a solution. A later module's names win.
PRELUDE = "string re sys random operator copy typing bisect heapq math itertools functools collections"
NAMES = ("caniwin", "maketonywin")
# A top-level statement that uses one of these is trying the solution out, and is not run.
TRIAL_NAMES = {"input", "raw_input", "stdin", "exit", "quit", "_exit", "unittest", "pytest", "doctest"}
PYTHON_2_NAMES = {"xrange", "raw_input", "unicode", "long", "cmp", "basestring", "has_key",
                  "iteritems", "iterkeys", "itervalues", "maxint"}
PYTHON_2_MODULES = {"Queue", "sets", "cPickle", "StringIO", "cStringIO", "__builtin__"}
PYTHON_2_SYNTAX = r"^\s*print +[\w'\"]|^\s*except +[\w.]+ *, *[a-z]\w* *:|\b\d+L\b|lambda *\("
# A solution is not at fault where one of these is not installed.
PACKAGES = {"numpy", "scipy", "pandas", "numba", "sympy", "sortedcontainers", "bitarray", "networkx",
            "cachetools", "more_itertools", "matplotlib", "tqdm"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
IMPORTS = (ast.Import, ast.ImportFrom)
START_AGAIN = 3
# Flags of a code object. Importing inspect for them would slow every start.
COROUTINE = 0x80
RESUMABLE = 0x20 | COROUTINE | 0x200


class Part(NamedTuple):
    """A file, or a cell of a notebook."""
    name: str
    cell: int | None
    text: str

    def place(self, line: int | None) -> str:
        return "" if not line else f"{self.cell}:{line}" if self.cell else str(line)


class ModuleAndFunction(ModuleType):
    """Serves for both `bisect.bisect_left(...)` and `bisect(...)`."""

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return getattr(self, self.__name__)(*arguments, **named)


class InstalledPackages:
    """Python is started without them, as finding them can take longer than a batch of cases."""
    are_added = False

    def find_spec(self, name: str, path: Any, target: Any = None) -> ModuleSpec | None:
        if self.are_added:
            return None
        self.are_added = True
        site.main()
        return PathFinder.find_spec(name, path, target)


def say(*fields: object, flush: bool = True) -> None:
    print(*(str(field).replace("\t", " ").replace("\n", " ")[:300] for field in fields),
          sep="\t", file=channel, flush=flush)


def is_the_name(name: str) -> bool:
    return name.replace("_", "").lower() in NAMES


def starts_as_the_name(name: str) -> bool:
    return name.replace("_", "").lower().startswith(NAMES)


def without_ipython(text: str) -> str:
    """IPython's own lines, such as %timeit, ! pip and len?, are no Python. Each is dropped only
    where Python objects to it, since a line of an expression may start with % too."""
    import re
    own = re.compile(r"([ \t]*)(?:%time +(.*)|(?:[\w, ]+= *)?[%!].*|\?.*|[\w.]+\?+ *|(?:pip3?|conda|cd|ls) .*)")
    lines = text.split("\n")
    while True:
        try:
            ast.parse("\n".join(lines))
            return "\n".join(lines)
        except SyntaxError as error:
            matches = [(at, found) for at, line in enumerate(lines[:error.lineno]) if (found := own.fullmatch(line))]
        if not matches:
            return "\n".join(lines)
        at, match = matches[-1]
        goes_on = lines[at].endswith("\\")
        lines[at] = match[1] + (match[2] or "pass")
        while goes_on and at + 1 < len(lines):
            at += 1
            goes_on, lines[at] = lines[at].endswith("\\"), ""


def read_parts(path: str) -> list[Part]:
    with open(path, encoding="utf-8") as file:
        text = file.read()
    if not path.endswith(".ipynb"):
        return [Part("<solution>", None, text)]
    import json
    return [Part(f"<cell {number}>", number, without_ipython("".join(cell["source"])))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"]


def add_prelude(scope: dict[str, Any]) -> None:
    import builtins
    libraries = [__import__(name) for name in PRELUDE.split()]
    for library in libraries:
        exec(f"from {library.__name__} import *", scope)
    for name in vars(builtins):
        if not name.startswith("_"):
            scope.pop(name, None)
    for library in libraries:
        if hasattr(library, library.__name__):
            both = ModuleAndFunction(library.__name__)
            vars(both).update(vars(library))
            library = both
        scope[library.__name__] = library


def names_in(node: ast.AST, context: type) -> set[str]:
    return {each.id if isinstance(each, ast.Name) else each.attr for each in ast.walk(node)
            if isinstance(each, (ast.Name, ast.Attribute)) and isinstance(each.ctx, context)}


def names_defined(node: ast.AST) -> set[str]:
    names = names_in(node, ast.Store)
    for each in ast.walk(node):
        if isinstance(each, (*FUNCTIONS, ast.ClassDef)):
            names.add(each.name)
        elif isinstance(each, ast.alias):
            names.add((each.asname or each.name).split(".")[0])
    return names


def takes_two(function: ast.FunctionDef | ast.AsyncFunctionDef, is_method: bool) -> bool:
    arguments = function.args
    names = [each.arg for each in arguments.posonlyargs + arguments.args]
    is_static = any("staticmethod" in names_in(each, ast.Load) for each in function.decorator_list)
    has_self = names[:1] == ["self"] or (is_method and not is_static and len(names) > 2)
    count = len(names) - has_self
    return count - len(arguments.defaults) <= 2 and (count >= 2 or arguments.vararg is not None)


def definitions(node: ast.AST, owner: str = "") -> Iterator[tuple[str, str, int]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef):
            yield from definitions(child, f"{owner}.{child.name}".lstrip("."))
        elif not isinstance(child, FUNCTIONS):
            yield from definitions(child, owner)
        elif starts_as_the_name(child.name) and takes_two(child, bool(owner)):
            yield owner, child.name, child.lineno


class Submission:
    def __init__(self, parts: list[Part]) -> None:
        self.parts = {part.name: part for part in parts}
        module = sys.modules["solution"] = ModuleType("solution")
        self.scope = vars(module)
        self.scope["__file__"] = os.path.abspath(os.path.basename(sys.argv[1]))
        self.trial_names = set(TRIAL_NAMES)
        self.trees: dict[Part, ast.Module] = {}
        self.defined: list[tuple[str, str, str]] = []
        # Why a name is missing, for when it is missed.
        self.failures: dict[str, BaseException] = {}
        add_prelude(self.scope)

    def load(self) -> None:
        trees = {}
        for part in self.parts.values():
            try:
                trees[part] = ast.parse(part.text, part.name)
            except SyntaxError:
                squeezed = part.text.lower().translate({32: None, 95: None})
                if not part.cell or any("def" + name in squeezed for name in NAMES):
                    raise
        names = {name for tree in trees.values() for _, name, _ in definitions(tree)}
        if not any(map(is_the_name, names)):
            self.trial_names |= names
        self.trees = trees
        for part, tree in trees.items():
            for statement in tree.body:
                if not self.is_trial(statement):
                    self.run(statement, part)

    def is_trial(self, statement: ast.stmt) -> bool:
        if isinstance(statement, ast.Try) and all(isinstance(each, IMPORTS) for each in statement.body):
            return False
        tries = any(is_the_name(name) or name in self.trial_names
                    for name in names_in(statement, ast.Load))
        if tries and isinstance(statement, FUNCTIONS):
            self.trial_names.add(statement.name)
        return (tries and not isinstance(statement, (*FUNCTIONS, ast.ClassDef))
                and not any(map(is_the_name, names_defined(statement))))

    def run(self, statement: ast.stmt, part: Part) -> None:
        # Annotations are never evaluated, so a type that only the judge has does no harm.
        flags = __future__.annotations.compiler_flag | (ast.PyCF_ALLOW_TOP_LEVEL_AWAIT if part.cell else 0)
        try:
            code = compile(ast.Module([statement], []), part.name, "exec", flags)
            waiting = eval(code, self.scope)
            if code.co_flags & COROUTINE:
                import asyncio
                asyncio.run(waiting)
        except (Exception, SystemExit) as error:
            self.failures.update(dict.fromkeys(names_defined(statement), self.cause_of(error)))
            if any(definitions(ast.Module([statement], []))):
                raise
        self.defined += [(owner, name, part.place(line))
                         for owner, name, line in definitions(ast.Module([statement], []))]

    def candidates(self) -> list[tuple[str, str, str]]:
        found = [each for each in self.defined if self.owner_named(each[0]) is not None]
        # What is inherited, imported or assigned has no definition of its own.
        for owner in "", "Solution":
            if all(each[0] != owner or not is_the_name(each[1]) for each in self.defined):
                holder = self.owner_named(owner)
                found += [(owner, name, "") for name in dir(holder)
                          if is_the_name(name) and self.is_function_of_two(getattr(holder, name))]
        return found

    @staticmethod
    def is_function_of_two(value: Any) -> bool:
        import inspect
        return (callable(value) and not isinstance(value, type)
                and len(inspect.signature(value).parameters) >= 2)

    def owner_named(self, path: str) -> Any:
        owner: Any = sys.modules["solution"]
        for name in filter(None, path.split(".")):
            owner = getattr(owner, name, None)
        return owner

    def caller(self, path: str, name: str) -> Callable[[int, int], Any]:
        def parameters(function: Any) -> tuple[str, ...]:
            code = getattr(getattr(function, "__wrapped__", function), "__code__", None)
            return code.co_varnames[:code.co_argcount] if isinstance(code, CodeType) else ()

        owner = self.owner_named(path)
        function: Callable[..., Any] = getattr(owner, name)
        if not path and parameters(function)[:1] == ("self",):
            # Methods that were pasted without their class.
            owner = type("Solution", (), {key: value for key, value in self.scope.items()
                                          if parameters(value)[:1] == ("self",)})
        elif not path or len(parameters(function)) == 2:
            return function
        return lambda top, total: getattr(owner(), name)(top, total)

    def cause_of(self, error: BaseException) -> BaseException:
        missed = str(error).split("'")[1:2] if type(error) is NameError else []
        return self.failures.get(missed[0], error) if missed else error

    def report(self, error: BaseException) -> None:
        error = self.cause_of(error)
        cause = error.__context__ if isinstance(error, SystemExit) else error
        if isinstance(cause, ModuleNotFoundError) and is_ours_to_supply(cause.name or ""):
            say("missing", cause.name)
            return
        frames: list[tuple[str, int]] = []
        trace = error.__traceback__
        while trace:
            frames.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
            trace = trace.tb_next
        message = str(error)
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno or 0))
            message = error.msg
        frames = [frame for frame in frames if frame[0] in self.parts and frame[1]]
        name, place, detail = type(error).__name__, "", []
        if frames:
            part, line = self.parts[frames[-1][0]], frames[-1][1]
            place = part.place(line)
            detail = ["    " + text.strip() for text in part.text.split("\n")[line - 1:line]]
        kind = kind_of(error, message)
        # An older Python refuses some code that is right.
        subject = "Python " + sys.version.split()[0] if kind in ("syntax-for", "import") else name
        say(kind, subject, place, *detail, f"{name}: {message}" if message else name)


def is_ours_to_supply(module: str) -> bool:
    """A well-known package, or one that is installed where a confined solution cannot read it."""
    # Only Linux confines, and elsewhere Queue.py would be found as queue.py.
    return module in PACKAGES or sys.platform == "linux" and any(
        os.path.exists(os.path.join(folder, module + end)) for folder in sys.path for end in (".py", "/__init__.py"))


def forgive_raising_limits() -> None:
    """A solution may ask for a larger stack than its hard limit, and has enough without it. Allowed to recurse
    deeper than the stack has room for, it would crash Python, and nothing would say why."""
    sys.setrecursionlimit(10000)
    setattr(sys, "setrecursionlimit", lambda _limit: None)
    if sys.platform != "win32":
        import resource
        setter = resource.setrlimit

        def set_if_allowed(*arguments: Any) -> None:
            try:
                setter(*arguments)
            except ValueError:
                pass

        setattr(resource, "setrlimit", set_if_allowed)


def kind_of(error: BaseException, message: str) -> str:
    quoted = set(message.split("'")[1::2])
    if isinstance(error, SyntaxError):
        import re
        is_old = quoted & {"print", "exec"} or re.search(PYTHON_2_SYNTAX, error.text or "")
        return "python2" if is_old else "syntax-for"
    if isinstance(error, ImportError):
        return "python2" if error.name in PYTHON_2_MODULES else "import"
    # In Python 2, range() gave a list.
    if isinstance(error, (NameError, AttributeError)) and quoted & PYTHON_2_NAMES or (
            isinstance(error, (TypeError, AttributeError)) and "range" in quoted):
        return "python2"
    kinds = {RecursionError: "recursion", MemoryError: "memory", SystemExit: "exited"}
    return kinds.get(type(error), "raised")


def answer(solution: Submission, ask: Callable[[int, int], Any], top: int, total: int) -> bool:
    """Says the answer or the failure, and returns whether there was an answer."""
    try:
        result = ask(top, total)
        if result in (0, 1):
            say(int(result))
            return True
        say("nothing" if result is None else "returned", repr(result))
    except MemoryError:
        os.write(channel.fileno(), b"memory\n")
        os._exit(START_AGAIN)
    except (Exception, SystemExit) as error:
        solution.report(error)
    return False


class PastTheLimit(BaseException):
    """Not an Exception, which a solution might catch."""


def recordable(value: Any) -> str | None:
    """A number, or the numbers of a small collection. It runs none of the solution's code."""
    if isinstance(value, int):
        return str(int(value)) if abs(value) < 1 << 62 else None
    if type(value).__module__ == "numpy" and getattr(value, "size", 99) <= 64:
        return recordable(value.tolist())
    if not isinstance(value, (list, tuple, set, frozenset, dict, str, bytes, bytearray)) or len(value) > 64:
        return None
    if isinstance(value, (str, bytes, bytearray)):
        text = value if isinstance(value, str) else value.decode("latin-1")
        value = [int(each) if each in "0123456789" else ord(each) for each in text]
    items = [0 if each is None else each for each in (value.values() if isinstance(value, dict) else value)]
    if not all(isinstance(each, int) and abs(each) < 1000 for each in items):
        return None
    return "[" + ",".join(str(int(each)) for each in items)


def verdict_in(result: Any) -> object:
    """As a number, or nothing if it is not like one."""
    if isinstance(result, (tuple, list)) and result:
        result = next((each for each in result if isinstance(each, bool)), ())
    if isinstance(result, str):
        return sum(map(ord, result))
    if isinstance(result, float) and result == result:
        return round(max(-1e9, min(result, 1e9)))
    number = "0" if result is None else recordable(result) or ""
    return "" if number.startswith("[") else number


def names_used(code: CodeType) -> set[str]:
    inner = [names_used(each) for each in code.co_consts if isinstance(each, CodeType)]
    return set(code.co_names + code.co_freevars).union(*inner)


class Recorder:
    """Says each call of the solution's functions. What the calls mean is for core to work out."""
    LOOPS = (ast.For, ast.While, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
    LINES_FOR_EACH_CALL = 400

    def __init__(self, parts: list[Part]) -> None:
        import functools
        self.parts = {part.name: part for part in parts}
        self.loops: set[tuple[str, int]] = set()
        self.names_used = functools.lru_cache(None)(names_used)
        self.calls_left = self.lines_left = 0
        self.is_on = False
        self.real_cache = functools.lru_cache
        functools.lru_cache = self.lru_cache

    def lru_cache(self, maxsize: Any = 128, typed: bool = False) -> Any:
        """The real one answers from its memo unseen."""
        import functools
        if callable(maxsize):
            return self.lru_cache()(maxsize)

        def decorate(function: Any) -> Any:
            cached = self.real_cache(maxsize, typed)(function)
            if not isinstance(getattr(function, "__code__", None), CodeType) or not self.is_call(function.__code__):
                return cached

            def watched(*arguments: Any, **named: Any) -> Any:
                before = self.calls_left
                result = cached(*arguments, **named)
                if self.is_on and self.calls_left == before:
                    self.say_hit(function, arguments, named, result)
                return result

            vars(watched).update(cache_clear=cached.cache_clear, cache_info=cached.cache_info)
            return functools.update_wrapper(watched, function)

        return decorate

    def say_hit(self, function: Any, arguments: tuple[Any, ...], named: dict[str, Any], result: Any) -> None:
        code = function.__code__
        parameters = code.co_varnames[:code.co_argcount]
        variables = dict(zip(reversed(parameters), reversed(function.__defaults__ or ())))
        variables.update(zip(parameters, arguments), **named)
        for name, cell in zip(code.co_freevars, function.__closure__ or ()):
            try:
                variables[name] = cell.cell_contents
            except ValueError:
                pass  # It has no value yet.
        self.say_call(code, variables, function.__globals__, sys._getframe())
        self.say_return(result, self.parts[code.co_filename].place(code.co_firstlineno), False)

    def is_call(self, code: CodeType) -> bool:
        return (code.co_filename in self.parts and not code.co_flags & RESUMABLE
                and (code.co_name == "<lambda>" or not code.co_name.startswith("<")))

    def place_of(self, frame: FrameType | None) -> str:
        while frame and frame.f_code.co_filename not in self.parts:
            frame = frame.f_back
        return self.parts[frame.f_code.co_filename].place(frame.f_lineno) if frame else ""

    def say_call(self, code: CodeType, own: dict[str, Any], scope: dict[str, Any], caller: FrameType | None) -> None:
        self.calls_left -= 1
        if self.calls_left < 0:
            raise PastTheLimit
        used = self.names_used(code)
        variables = {**{name: scope[name] for name in used if name in scope}, **own}
        for name, value in list(variables.items()):
            kind = value if isinstance(value, type) else type(value)
            if isinstance(value, tuple) and len(value) <= 3 and name in code.co_varnames:
                variables.update((f"{name}[{at}]", each) for at, each in enumerate(value))
            elif kind.__module__ == "solution":
                members = {**vars(kind), **getattr(value, "__dict__", {})}
                variables.update((f"{name}.{key}", each) for key, each in members.items() if not key.startswith("__"))
        pairs = [(name, recordable(value)) for name, value in variables.items()]
        say("call", code.co_name, self.parts[code.co_filename].place(code.co_firstlineno), int(code.co_name in used),
            self.place_of(caller), ",".join(code.co_varnames[:code.co_argcount]),
            *(field for pair in pairs if pair[1] for field in pair), flush=False)

    @staticmethod
    def say_return(result: Any, place: str, has_looped: bool) -> None:
        is_plain = result is None or isinstance(result, (int, float, str, tuple)) or type(result).__module__ == "numpy"
        say("return", repr(result)[:40] if is_plain else type(result).__name__, verdict_in(result), place,
            int(has_looped), flush=False)

    def on_call(self, frame: FrameType, _event: str, _value: Any) -> Any:
        if not self.is_call(frame.f_code):
            return None
        self.say_call(frame.f_code, dict(frame.f_locals), frame.f_globals, frame.f_back)
        has_looped = is_raising = False

        def on_event(frame: FrameType, event: str, value: Any) -> Any:
            nonlocal has_looped, is_raising
            if event == "return" and is_raising and value is None:
                say("return", flush=False)
            elif event == "return":
                self.say_return(value, self.place_of(frame), has_looped)
            is_raising = event == "exception"
            has_looped = has_looped or (frame.f_code.co_filename, frame.f_lineno) in self.loops
            self.lines_left -= 1
            if self.lines_left < 0:
                raise PastTheLimit
            return on_event

        return on_event

    def record(self, chosen: tuple[str, ...], cases: list[tuple[int, int]], limit: int) -> None:
        """The last case, on a solution that has answered the others and no more."""
        solution = Submission(list(self.parts.values()))
        solution.load()
        self.loops = {(part.name, node.lineno) for part, tree in solution.trees.items()
                      for node in ast.walk(tree) if isinstance(node, self.LOOPS)}
        ask = solution.caller(*chosen)
        self.calls_left, self.lines_left = limit, limit * self.LINES_FOR_EACH_CALL
        try:
            for case in cases[:-1]:
                ask(*case)
            self.is_on = True
            sys.settrace(self.on_call)
            result = ask(*cases[-1])
            if result in (0, 1):
                say(int(result))
        except (Exception, SystemExit, PastTheLimit):
            pass  # The game has no answer, and that says it.
        sys.settrace(None)
        self.is_on = False
        if min(self.calls_left, self.lines_left) < 0:
            say("limit")
        say("end")


def main(path: str, folder: str, *chosen: str) -> int:
    if not chosen:
        say("ready")
    numbers = [int(word) for word in sys.stdin.read().split()]
    cases = list(zip(numbers[1::2], numbers[2::2]))
    del sys.argv[2:]
    # NumPy would start a thread for each core, and their buffers can pass the cap on memory.
    os.environ.update(dict.fromkeys(["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS"], "1"))
    os.chdir(folder)
    # Last, so that the student's own random.py cannot stand in for the library's.
    sys.path.append(folder)
    try:
        parts = read_parts(path)
    except (ValueError, LookupError, TypeError) as error:
        say("notebook", error)
        return 1
    site.setquit()
    forgive_raising_limits()
    # First, since some of these look for modules that are not there, which would set the finder off.
    for name in PRELUDE.split():
        __import__(name)
    sys.meta_path.append(InstalledPackages())
    if len(chosen) > 2:
        recorder, first, limit = Recorder(parts), int(chosen[2]) + 1, int(chosen[3])
        recorder.record(chosen[:2], cases[:first], limit)
        for case in cases[first:]:
            recorder.record(chosen[:2], [case], limit // 20)
        return 0
    solution = Submission(parts)
    try:
        solution.load()
    except (Exception, SystemExit) as error:
        solution.report(error)
        return 1
    if not chosen:
        candidates = solution.candidates()
        for candidate in candidates:
            say("found", *candidate)
        if not candidates and "Solution" in solution.failures:
            solution.report(solution.failures["Solution"])
        return 0
    ask = solution.caller(*chosen)
    return 0 if all([answer(solution, ask, *case) for case in cases]) else 1


channel = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
shows_prints = "CANIWIN_PRINTS" in os.environ
sys.stdout = sys.stderr = io.TextIOWrapper(open(2, "wb", 0) if shows_prints else open(os.devnull, "wb"),
                                           "utf-8", "replace", write_through=shows_prints)
os.dup2(sys.stdout.fileno(), 1)
if sys.platform == "win32":
    # Only a new thread can have more stack there, and deep recursion would otherwise end Python in silence.
    import threading
    threading.stack_size(64 << 20)
    runner = threading.Thread(target=lambda: os._exit(main(*sys.argv[1:])))
    runner.start()
    runner.join()
    os._exit(1)
# Without waiting for the solution's threads, or freeing its memo.
os._exit(main(*sys.argv[1:]))
