"""Writes the answers that the tests expect, by asking CPython 3.11.

    python3 record.py ROBOT [SEED [SCALE]]

ROBOT is a script that runs a program with the pykkar module, and prints what `suite run --json` should.
"""
import json
import math
import random
import re
import subprocess
import sys
import tempfile
import warnings

ATOMS = {
    "int": "0 1 2 3 5 7 10 255 -1 -2 -7 1234567 2**53+1 9223372036854775807 True False".split(),
    "float": "0.0 -0.0 0.1 0.5 1.5 2.5 -2.5 2.675 1.1 1e16 1e-5 123456.789 1e308 99.995 inf pi".split(),
    "str": ['""', '"a"', '"abc"', '" a b  c "', '"Õun ßẞ"', '"12"', '" -3_0 "', '"1.5e3"', '"a,b,,c"', r'"it\'s\n"'],
    "list": ["[]", "[1, 2, 3]", "[3, 1.5, True]", '["b", "a"]', "(1,)", "(1, 2, 1)", "range(5)", "range(9, 0, -2)"],
}
RULES = {
    "int": """INT+INT | INT-INT | +INT*+INT | INT//INT | INT%INT | INT**SMALL | -INT | abs(INT) | len(STR) | len(LIST)
        | int(FLOAT) | int(STR) | round(FLOAT) | round(INT, SMALL) | floor(FLOAT) | ceil(FLOAT) | gcd(INT, INT)
        | STR.count(STR) | STR.count(STR, SMALL, SMALL) | LIST.count(ANY) | LIST.index(INT) | sum(LIST) | max(LIST)
        | min(INT, FLOAT) | INT<FLOAT<=INT | ANY==ANY | ANY!=ANY | STR<STR | LIST>=LIST | ANY in LIST | STR not in STR
        | not ANY | bool(ANY) | STR.isdigit() | STR.isnumeric() | STR.startswith(STR) | STR.endswith((STR, STR), SMALL)
        | ANY is None | factorial(SMALL) | LIST[SMALL] | ANY and ANY or ANY | ANY if ANY else ANY""",
    "float": """FLOAT+INT | FLOAT-FLOAT | +FLOAT*+FLOAT | INT/INT | FLOAT/FLOAT | FLOAT//FLOAT | FLOAT%FLOAT | INT%FLOAT
        | FLOAT**SMALL | pow(FLOAT, 1.0/FLOAT) | float(STR) | float(INT) | round(FLOAT, SMALL) | abs(FLOAT) | sqrt(FLOAT)
        | sin(FLOAT) | cos(FLOAT) | tan(FLOAT) | atan(FLOAT) | asin(FLOAT) | acos(FLOAT) | atan2(FLOAT, FLOAT)
        | exp(FLOAT) | log(FLOAT) | log(INT, INT) | log2(FLOAT) | log10(INT) | hypot(FLOAT, INT) | radians(INT)
        | degrees(FLOAT) | math.pow(INT, FLOAT)""",
    "str": """STR+STR | STR*SMALL | STR[SMALL] | STR[SMALL:SMALL] | STR[::SMALL] | STR[SMALL:SMALL:SMALL] | str(ANY)
        | STR.upper() | STR.lower() | STR.strip() | STR.strip(STR) | STR.join(LIST) | STR.replace(STR, STR)
        | STR.replace(STR, STR, SMALL) | max(STR) | FIELD | FIELD | FIELD | FIELD | FIELD""",
    "list": """LIST+LIST | LIST*SMALL | LIST[SMALL:] | LIST[SMALL:SMALL:SMALL] | list(LIST) | list(STR) | STR.split()
        | STR.split(STR) | STR.split(None, SMALL) | [ANY, ANY] | (ANY, ANY) | range(SMALL, SMALL, SMALL)""",
}
FORMAT = [["", "", "<", "*^", ">", "="], ["", "", "", "+", " "], ["", "", "0"], ["", "9"], ["", "", "", ","],
          ["", "", ".0", ".2", ".7"], ["", "", "f", "f", "d", "e", "g", "%", "s", "X"]]


def expression(kind, depth):
    if kind == "small":
        return str(random.randint(-4, 5))
    if kind == "field":
        value = random.choice(random.choice(list(ATOMS.values())[:3]))
        return "f'''{" + value.replace("\\", "") + ":" + "".join(map(random.choice, FORMAT)) + "}'''"
    if kind == "any" or random.random() < 0.04:
        kind = random.choice(list(ATOMS))
    if depth == 0 and kind == "float" and random.random() < 0.5:
        return str(round(random.uniform(-3, 30), 3))
    if depth == 0:
        return random.choice(ATOMS[kind])
    rule = random.choice(RULES[kind].split("|")).strip()
    return re.sub("[A-Z]{3,}", lambda hole: f"({expression(hole[0].lower(), random.randrange(depth))})", rule)


def answer_of(source):
    names = vars(math) | {"math": math, "pow": pow}
    try:
        return str([eval(source, names)])
    except (ZeroDivisionError, OverflowError, IndexError, ValueError, TypeError, AttributeError) as error:
        return type(error).__name__


SIMPLE = """step() | step() | right() | right() | paint() | take() | put() | push() | a += 1 | b = b * 2 % 7
    | a, b = b, a | s.append(a) | s[-1] += b | s.pop() | print(a, b, s) | print(get_x(), get_y(), get_direction())
    | b = 10 // a | raise ValueError(a)"""
TESTS = "is_wall() | not is_wall() | is_cone() | is_box() | is_painted() | a < b | a % 2 | s"


def one_of(choices):
    return random.choice(choices.split("|")).strip()


def block(depth, jumps):
    lines = []
    for _ in range(random.randint(1, 3)):
        heads = random.choice([
            [], [], [f"if {one_of(TESTS)}:"], [f"if {one_of(TESTS)}:", f"elif {one_of(TESTS)}:", "else:"],
            ["for i in range(3):"], ["for a in s[:3]:", "else:"], ["try:", "except:"], ["try:", "finally:"],
            ["try:", "except (ValueError, IndexError):", "else:", "finally:"],
        ]) if depth else []
        if not heads:
            lines.append(one_of(SIMPLE + jumps))
        for head in heads:
            inner = block(depth - 1, jumps + "| break | continue" * head.startswith("for"))
            lines += [head] + [" " + line for line in inner]
    return lines


def program():
    rows = ["".join(random.choices("    .#b1C9", k=5)) for _ in range(3)]
    rows[1] = rows[1][:2] + random.choice("^>v<NE") + rows[1][3:]
    world = "\n".join(rows)
    lines = ["from pykkar import *", f"create_world({world!r})", "a, b, s = 0, 1, [2]", "def f(b=3):", " global a"]
    lines += [" " + line for line in block(2, "| return a | return")]
    lines += ["for turn in range(4):", " try:"] + ["  " + line for line in block(2, "| print(f()) | f(b=a)")]
    text = "\n".join(lines + [" except Exception: right()", "print(f(), a, b, s)", ""])
    if random.random() < 0.4:  # a slip of the finger
        at = random.randrange(text.index("a, b"), len(text))
        text = text[:at] + random.choice(["", "", "", " ", "(", ")", "=", "'", "\t", "\n", "x"]) + text[at + 1:]
    return text


def reference(source):
    typed = re.search("^# input: (.*)", source, re.M)
    with tempfile.NamedTemporaryFile("w", suffix=".py") as file:
        file.write(source)
        file.flush()
        lines = typed[1].replace(", ", "\n") if typed else ""
        done = subprocess.run([sys.executable, "-S", sys.argv[1], file.name], input=lines, text=True, capture_output=True)
    return json.loads(done.stdout)


def write(name, records):
    with open(name, "w") as file:
        file.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


warnings.simplefilter("ignore")
random.seed(int(sys.argv[2]) if len(sys.argv) > 2 else 1)
scale = int(sys.argv[3]) if len(sys.argv) > 3 else 1
scripts = re.split("^### .*\n", open("scripts.txt").read(), flags=re.M)[1:]
write("scripts.jsonl", map(reference, scripts))
write("generated.jsonl", ({"source": text} | reference(text) for text in [program() for _ in range(80 * scale)]))
sources = [expression("any", random.randint(1, 2)) for _ in range(2000 * scale**2)]
write("expressions.jsonl", ([source, answer_of(source)] for source in sources))
