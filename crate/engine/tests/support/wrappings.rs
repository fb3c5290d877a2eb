//! The ways in which people wrap and save an input.

use proptest::prelude::*;

fn each_line(text: &str, before: &str, after: &str) -> String {
    text.lines().map(|line| format!("{before}{line}{after}\n")).collect()
}

fn numbered(text: &str, separator: &str) -> String {
    text.lines().zip(1..).map(|(line, number)| format!("{number:4}{separator}{line}\n")).collect()
}

fn escaped(text: &str) -> String {
    text.replace('\n', "\\n")
}

type Wrap = fn(&str) -> String;

const CODE: &[Wrap] = &[
    |text| text.into(),
    |text| format!("INPUT = \"\"\"\\\n{text}\"\"\"\n\nprint(solve(INPUT))\n"),
    |text| format!("data = '''{}'''.splitlines()\n", text.trim_end()),
    |text| format!("const input = `{text}`;\n"),
    |text| format!("const INPUT: &'static str = \"{}\";", escaped(text)),
    |text| format!("let input = r#\"\n{text}\"#;\n"),
    |text| format!("let input = \"\\\n{}\";\n", each_line(text, "    ", "\\n\\")),
    |text| format!("auto input = R\"aoc({text})aoc\";\n"),
    |text| format!("var input = @\"{text}\";\n"),
    |text| format!("String input =\n{}    \"\";\n", each_line(text, "    \"", "\\n\" +")),
    |text| format!("const char *input =\n{};\n", each_line(text, "  \"", "\\n\"")),
    |text| format!("lines = [\n{}]\n", each_line(text, "    '", "',")),
    |text| format!("{:?}", text.lines().collect::<Vec<_>>()),
    |text| {
        format!(
            "{{\"input\": \"{}\"}}",
            escaped(text).replace('>', "\\u003e").replace('<', "\\u003c")
        )
    },
    |text| format!("val input = \"\"\"\n{}\"\"\".trimMargin()\n", each_line(text, "    |", "")),
    |text| format!("input = <<~TEXT\n{}TEXT\n", each_line(text, "  ", "")),
    |text| format!("cat <<'EOF' | solve\n{text}EOF\n"),
    |text| format!("local input = [[\n{text}]]\n"),
    |text| format!("local input = [[{}]]\n", text.trim_end()),
    |text| format!("let input = {{|{text}|}}\n"),
    |text| format!("@example ~S\"\"\"\n{text}\"\"\"\n"),
    |text| format!("const input =\n{};\n", each_line(text, "    \\\\", "")),
    |text| format!("input = \"\\\n{}  \\\"\n", each_line(text, "  \\", "\\n\\")),
    |text| escaped(text),
    |text| format!("/*\n{} */\n", each_line(text, " * ", "")),
    |text| format!("/* {text}*/"),
    |text| format!("<!--\n{text}-->\n"),
    |text| format!("const DAY: u8 = 1;\n/*\n{text}*/\nfn main() {{}}\n"),
    |text| text.replace('#', "\\#").replace('>', "\\>").replace('^', "\\^"),
    // Two lines of rock with a gap could be two caves.
    |text| if text.lines().count() > 2 { text.replace('\n', "\n\n") } else { text.into() },
    |text| text.to_uppercase(),
    |text| text.to_lowercase(),
];

const MARGINS: &[Wrap] = &[
    |text| text.into(),
    |text| text.into(),
    |text| each_line(text, "// ", ""),
    |text| each_line(text, "///", ""),
    |text| each_line(text, "# ", ""),
    |text| each_line(text, "-- ", ""),
    |text| each_line(text, ";; ", ""),
    |text| each_line(text, "% ", ""),
    |text| each_line(text, "> ", ""),
    |text| each_line(text, "\t", " \t"),
    |text| each_line(text, "\u{a0}\u{3000}", "\u{200b}"),
    |text| each_line(text, "\x1b[1;32m", "\x1b[0m"),
    |text| numbered(text, "\t"),
    |text| numbered(text, " │ "),
    |text| numbered(text, ":"),
    |text| each_line(text, "+", ""),
    |text| format!("@@ -0,0 +1,{} @@\n{}", text.lines().count(), each_line(text, "+", "")),
];

const PROSE: &[Wrap] = &[
    |text| text.into(),
    |text| {
        format!(
            "Here's my input, it's \"weird\":\n\n```text\n{text}\n```\n\nWhat's wrong? Thanks...\n"
        )
    },
    |text| format!("--- Day 11: Radioactive Generators ---\n{text}\nPart 1: 1,234\nPart 2 -> 56\n"),
    |text| format!("## My input\n~~~\n{text}\n~~~\nThe answer should be 24, but I get 25."),
    |text| format!("me@home:~/aoc$ cat input.txt\n{text}\nme@home:~/aoc$ "),
    |text| format!(">>> print(data)\n{text}\n>>> 1234\n"),
    |text| format!(">>> print(data)\n{text}\n>>> \n>>> "),
    |text| format!("~/aoc> cat input.txt\n{text}\n~/aoc> "),
    |text| format!("<details>\n<summary>Input</summary>\n\n```\n{text}\n```\n</details>\n"),
    |text| format!("||```\n{text}\n```||"),
    |text| format!("\n\n{text}\n\n12\n345\n"),
    |text| {
        format!(
            "<pre><code>{}</code></pre>",
            text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&#62;")
        )
    },
];

const ENDINGS: &[&str] = &["\n", "\r\n", "\r", "\r\r\n", "\u{85}", "\u{2028}"];

pub(crate) fn saved(text: &str, encoding: usize) -> Vec<u8> {
    let text = if encoding % 2 == 1 { format!("\u{feff}{text}") } else { text.into() };
    match encoding / 2 {
        0 => text.into(),
        1 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.chars().flat_map(|it| u32::from(it).to_le_bytes()).collect(),
        _ => text.chars().flat_map(|it| u32::from(it).to_be_bytes()).collect(),
    }
}

pub(crate) fn wrappings() -> impl Strategy<Value = [usize; 4]> {
    [0..CODE.len(), 0..MARGINS.len(), 0..PROSE.len(), 0..ENDINGS.len()]
}

pub(crate) fn wrapped(text: &str, [code, margin, prose, ending]: [usize; 4]) -> String {
    PROSE[prose](&MARGINS[margin](&CODE[code](text))).replace('\n', ENDINGS[ending])
}
