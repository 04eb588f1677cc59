# What the lexer must know to tell code from comments and strings.
#
# A token is a `comment` or a `string`, given by its opener; the first that fits wins. It ends at `close` (by default
# the line's end for a comment, the opener for a string). `raw` has no backslash escapes, `multiline` may cross
# lines, `nests` counts openers. `form` is for what only its context tells; lexer.cpp explains each.

c:
  extensions: [.c, .cc, .cpp, .cxx, .c++, .h, .hh, .hpp, .hxx, .ipp, .inl, .inc, .tpp, .cppm, .ixx, .cu, .m, .mm, .ino]
  preprocessor: true
  tokens:
    - {comment: '//', form: continued}
    - &block {comment: '/*', close: '*/'}
    - {string: '"', form: cpp-raw}
    - &double {string: '"'}
    - &character {string: "'", form: character}

csharp:
  extensions: [.cs]
  preprocessor: true
  tokens:
    - &line {comment: '//'}
    - *block
    - {string: '"""', raw: true, multiline: true}
    - {string: '"', form: verbatim, raw: true, multiline: true}
    - *double
    - *character

java:
  extensions: [.java, .kt, .kts, .scala, .groovy]
  tokens: [*line, *block, {string: '"""', multiline: true}, *double, *character, {string: '`', raw: true}]

rust:
  extensions: [.rs]
  tokens:
    - *line
    - {comment: '/*', close: '*/', nests: true}
    - {string: '"', form: rust-raw}
    - {string: '"', multiline: true}
    - *character

go:
  extensions: [.go]
  tokens: [*line, *block, *double, *character, {string: '`', raw: true, multiline: true}]

javascript:
  extensions: [.js, .jsx, .mjs, .cjs, .ts, .tsx, .mts, .cts]
  tokens: [*line, *block, {string: /, form: regex}, *double, &single {string: "'"}, {string: '`', form: template}]

python:
  extensions: [.py]
  indented: true
  tokens:
    - {comment: '#'}
    - {string: '"""', multiline: true, documents: true}
    - {string: "'''", multiline: true, documents: true}
    - *double
    - *single

tcl:
  extensions: [.tcl, .test]
  tokens: [{string: '\', form: escape}, {comment: '#', form: command}]

script:
  extensions: [.sh, .bash, .bats, .rb, .pl, .pm, .t, .ps1, .cmake, .r, .jl, .ex, .exs]
  tokens: [{comment: '#', form: word}, *double, *single]

php:
  extensions: [.php, .swift, .dart, .zig, .vala]
  tokens: [*line, *block, *double, *single]

lua:
  extensions: [.lua]
  tokens: [{comment: '--[[', close: ']]'}, {comment: '--'}, *double, *single]
