# How each test framework declares tests. docs/extending.md explains the keys.
# Where two frameworks share a word, the first whose `files` and `when` hold has it.

cpputest:
  language: c
  when: [CppUTest, TEST_GROUP]
  separator: .
  declarations:
    - {words: [TEST], arguments: [suite, name]}
    - {words: [IGNORE_TEST], arguments: [suite, name], state: disabled}
  skips: [TEST_IGNORE, TEST_IGNORE_MESSAGE]
  placeholders: [return, CHECK(true), CHECK_TRUE(true), TEST_PASS()]

gtest:
  language: c
  separator: .
  declarations:
    - {words: [TEST, TEST_F, GTEST_TEST, GTEST_TEST_F], arguments: [suite, name]}
    - {words: [TYPED_TEST], arguments: [suite, name], typed: true}
    - {words: [TEST_P], arguments: [suite, name], parameterised: true, needs-instance: true}
    - {words: [TYPED_TEST_P], arguments: [suite, name], typed: true, needs-instance: true}
    - words: [INSTANTIATE_TEST_SUITE_P, INSTANTIATE_TEST_CASE_P, INSTANTIATE_TYPED_TEST_SUITE_P,
              INSTANTIATE_TYPED_TEST_CASE_P]
      role: instance
      arguments: [name, suite]
  disabled-prefix: DISABLED_
  skips: [GTEST_SKIP]
  fixture-setup: [SetUp, SetUpTestSuite]
  placeholders: [return, SUCCEED(), GTEST_SUCCEED(), 'SUCCEED()<<""', '<<""', EXPECT_TRUE(true), ASSERT_TRUE(true),
                 EXPECT_FALSE(false), ASSERT_FALSE(false), EXPECT_TRUE(1), ASSERT_TRUE(1)]
  command: {run: 'TEST_PROGRAM --gtest_filter={}', each: '{name}', join: ':'}

doctest:
  language: c
  when: [doctest, DOCTEST_]
  name: leaf
  declarations:
    - {words: [TEST_CASE, DOCTEST_TEST_CASE, TEST_CASE_CLASS], arguments: [title]}
    - {words: [TEST_CASE_FIXTURE, DOCTEST_TEST_CASE_FIXTURE], arguments: [_, title]}
    - {words: [TEST_CASE_TEMPLATE, DOCTEST_TEST_CASE_TEMPLATE, TEST_CASE_TEMPLATE_DEFINE], arguments: [title],
       parameterised: true}
    - {words: [SCENARIO], arguments: [title], prefix: '  Scenario: '}
    - {words: [TEST_SUITE, DOCTEST_TEST_SUITE], role: group, arguments: [title]}
    - {words: [TEST_SUITE_BEGIN, DOCTEST_TEST_SUITE_BEGIN], role: group-start, arguments: [title]}
    - {words: [TEST_SUITE_END, DOCTEST_TEST_SUITE_END], role: group-end}
    - {words: [SUBCASE, DOCTEST_SUBCASE], role: section, arguments: [title]}
  hidden: '\*\s*(doctest::)?skip\(\s*(true)?\s*\)'
  disabled: '\*\s*(doctest::)?((should_fail|may_fail)\(\s*(true)?\s*\)|expected_failures\(\s*[1-9])'
  conditional: '(doctest::)?skip\(\s*[^f\s].*'
  placeholders: &checks [return, CHECK(true), REQUIRE(true), CHECK(1), REQUIRE(1), CHECK_FALSE(false), SUCCEED(),
                         SUCCEED(""), MESSAGE(""), WARN(""), INFO("")]
  command: {run: 'TEST_PROGRAM --test-case={}', each: '{name}', join: ','}

catch2:
  language: c
  name: leaf
  declarations:
    - {words: [TEST_CASE, CATCH_TEST_CASE], arguments: [title]}
    - {words: [TEST_CASE_METHOD, TEST_CASE_FIXTURE, TEST_CASE_PERSISTENT_FIXTURE], arguments: [_, title]}
    - {words: [TEMPLATE_TEST_CASE, TEMPLATE_TEST_CASE_SIG, TEMPLATE_PRODUCT_TEST_CASE, TEMPLATE_LIST_TEST_CASE,
               TEST_CASE_TEMPLATE],
       arguments: [title], parameterised: true}
    - {words: [TEMPLATE_TEST_CASE_METHOD, TEMPLATE_LIST_TEST_CASE_METHOD], arguments: [_, title], parameterised: true}
    - {words: [SCENARIO], arguments: [title], prefix: 'Scenario: '}
    - {words: [SCENARIO_METHOD], arguments: [_, title], prefix: 'Scenario: '}
    - {words: [SECTION], role: section, arguments: [title]}
  # doctest's spellings too, for a file that reaches doctest only through a header of its own.
  hidden: '\[(\.[^\]]*|!hide)\]|\*\s*skip\(\s*(true)?\s*\)'
  disabled: '\[!(shouldfail|mayfail)\]'
  skips: [SKIP]
  placeholders: *checks
  command: {run: 'TEST_PROGRAM {}', each: '{name}', join: ','}

boost:
  language: c
  when: [BOOST_]
  separator: /
  declarations:
    - {words: [BOOST_AUTO_TEST_CASE, BOOST_FIXTURE_TEST_CASE], arguments: [name]}
    - {words: [BOOST_AUTO_TEST_CASE_TEMPLATE, BOOST_FIXTURE_TEST_CASE_TEMPLATE, BOOST_DATA_TEST_CASE],
       arguments: [name], parameterised: true}
    - {words: [BOOST_DATA_TEST_CASE_F], arguments: [_, name], parameterised: true}
    - {words: [BOOST_AUTO_TEST_SUITE, BOOST_FIXTURE_TEST_SUITE], role: group-start, arguments: [name]}
    - {words: [BOOST_AUTO_TEST_SUITE_END], role: group-end}
  disabled: 'disabled\(\)|enable_if<\s*false\s*>|expected_failures\('
  conditional: '(precondition\(|enable_if<).*'
  placeholders: [return, BOOST_TEST(true), BOOST_CHECK(true), BOOST_REQUIRE(true), BOOST_TEST_MESSAGE("")]
  command: {run: 'TEST_PROGRAM --run_test={}', each: '{name}', join: ':'}

unity:
  language: c
  when: [unity.h, TEST_ASSERT, RUN_TEST(]
  declarations:
    - {words: [void], match: 'void\s+(?P<name>\w+)\s*\(\s*(?:void)?\s*\)', named: '(test|spec).*'}
    - {words: [RUN_TEST], role: registration, arguments: [name]}
  skips: [TEST_IGNORE, TEST_IGNORE_MESSAGE]
  placeholders: [return, TEST_PASS(), TEST_PASS_MESSAGE(""), TEST_ASSERT(1), TEST_ASSERT(true), TEST_ASSERT_TRUE(1),
                 TEST_ASSERT_TRUE(true)]

pytest:
  language: python
  files: ['test_*.py', '*_test.py', tests.py]
  more-files: {in: [pytest.ini, pyproject.toml, setup.cfg, tox.ini], key: python_files}
  separator: '::'
  last-definition-wins: true
  declarations:
    - {words: [def], match: 'def\s+(?P<name>\w+)', named: 'test.*', unless: '@(\w+\.)*fixture\b'}
    - words: [class]
      role: group
      match: 'class\s+(?P<name>\w+)\s*(?:\((?P<bases>[^)]*)\))?'
      named: 'Test.*|.*\(.*(Test|Case).*'
      unless-body: 'def __init__\(self\)|(?m)^    __test__\s*=\s*False'
  disabled: '(?m)@(\w+\.)*(skip|expectedFailure)\b|\.xfail\s*($|\(\s*(\)|(reason|strict|raises|run)\s*=|True))|skip[iI]f\(\s*True\b|parametrize\(\s*"[^"]*"\s*,\s*\[\s*\]\s*[,)]'
  conditional: '(skipif|skipIf|skipUnless|xfail)\(.*'
  parameterised: 'parametrize|parameterized'
  file-marks: '(?m)^(pytestmark\s*=\s*(\[[^\]]*\]|.*\n?.*)|    pytestmark\s*=\s*(\[[^\]]*\]|.*)|pytest\.skip\(|(\w+\s*=\s*)?pytest\.importorskip\(.*|[ \t]+pytest\.skip\(.*allow_module_level.*)'
  file-marks-when: [pytestmark, importorskip, allow_module_level]
  file-disabled: '^pytest\.skip\(|mark\.skip\b|mark\.xfail\s*($|\(\s*reason)'
  file-conditional: '(skipif|importorskip|pytest\.skip)\(.*'
  skips: [pytest.skip, pytest.xfail, self.skipTest, SkipTest]
  conditional-skips: [pytest.importorskip]
  fixture-setup: [setUp, setUpClass, setup_method, setup_class]
  placeholders: [pass, '...', '""', return, assertTrue, assert1, 'assertTrue,""', self.assertTrue(True), print(""),
                 raiseNotImplementedError, raiseNotImplementedError(), raiseNotImplementedError("")]
  command: {run: 'pytest {}', each: '{path}::{name}'}

rust:
  language: rust
  when: [test]
  separator: '::'
  modules-under: src
  declarations:
    - {words: [test, wasm_bindgen_test, quickcheck, traced_test], attribute: true}
    - {words: [rstest, test_case], attribute: true, parameterised: true}
    - {words: [mod], role: group, match: 'mod\s+(?P<name>\w+)'}
  disabled: '#\[\s*ignore\b|cfg\(\s*(any\(\s*\)|false|FALSE)\s*\)'
  conditional: 'cfg\(\s*([^t\s]|t[^e]|test[^)]).*|cfg_attr\(.*\bignore\b.*'
  file-marks: '(?m)^#!\[cfg\(.*'
  file-marks-when: ['#![cfg']
  file-disabled: 'cfg\(\s*(any\(\s*\)|false)\s*\)'
  file-conditional: 'cfg\(\s*([^t\s]|t[^e]|test[^)]).*'
  placeholders: [todo!(), todo!(""), unimplemented!(), unimplemented!(""), assert!(true), 'assert!(true,"")', Ok(()),
                 println!(""), return]
  command: {run: 'cargo test -- --exact {}', each: '{name}'}

go:
  language: go
  files: ['*_test.go']
  not-under: [testdata, '_*', '.*']
  separator: /
  spaces-become: _
  declarations:
    - {words: [func], match: 'func\s+(?P<name>(?:Test|Fuzz)(?:[^a-z(\s]\w*)?)\s*\(\s*\w*\s*\*\s*(?:\w+\.)?[TF]\s*,?\s*\)'}
    - {words: [func], match: 'func\s*\(\s*\w*\s*\*?(?P<suite>\w+)\s*\)\s*(?P<name>Test\w*)\s*\(\s*\)'}
    - {words: [func], match: 'func\s+(?P<name>Benchmark(?:[^a-z(\s]\w*)?)\s*\([^)]*\)', state: conditional,
       condition: go test -bench}
    - {words: [func], match: 'func\s+(?P<name>Example\w*)\s*\(\s*\)', needs-comment: 'utput:'}
    - {words: [Run], role: subtest, arguments: [title], callback: true, after-dot: true}
  file-marks: '(?m)^//\s?(go:build|\+build) .*'
  file-marks-when: ['go:build', +build]
  file-disabled: 'build ignore\s*$'
  file-conditional: 'build .*'
  skips: [t.Skip, t.Skipf, t.SkipNow, tt.Skip, tb.Skip, f.Skip, b.Skip, T().Skip]
  placeholders: [return, t.Parallel(), t.Helper(), t.Log(""), _=t]
  command: {run: 'go test ./... -run {}', each: '^{root}$', join: '|'}

jest:
  language: javascript
  files: ['*.test.*', '*.spec.*', '*.cy.*', '*.e2e.*', '*[-_]test.*', '*[-_]spec.*', 'test[-_]*', 'test.*']
  also-under: [test, tests, __tests__, spec]
  separator: ' > '
  declarations:
    - {words: [it, test, specify, fit, xit, xtest, xspecify], arguments: [title], callback: true}
    - {words: [describe, suite, context, fdescribe, xdescribe, xcontext], role: group, arguments: [title], callback: true}
  receivers: [t, Deno, test]
  modifiers: [only, skip, todo, each, for, concurrent, sequential, serial, parallel, failing, fails, fail, fixme, skipIf,
              runIf, prop]
  disabled: '^x|^[\w.]*\.(skip|todo|failing|fails|fail|fixme)\b|\b(skip|todo)\s*:\s*(true|["''`])'
  conditional: '\.(skipIf|runIf)\(.*\)|\bskip\s*:\s*[^f\s].*'
  parameterised: '^[\w.]*\.(each|for|prop)\b'
  focused: '^f|^[\w.]*\.only\b'
  skips: [this.skip, t.skip, t.todo, ctx.skip, context.skip, test.skip(), test.fixme()]
  placeholders: [return, done(), expect(true).toBe(true), expect(true).toBeTruthy(), expect(true).toEqual(true),
                 assert(true), assert.ok(true), console.log("")]
  command: {run: 'npm test -- -t {}', each: '{leaf-pattern}', join: '|'}

junit:
  language: java
  when: [Test]
  separator: .
  declarations:
    - {words: [Test], attribute: true}
    - {words: [ParameterizedTest, RepeatedTest, TestFactory, TestTemplate], attribute: true, parameterised: true}
    - {words: [class], role: group, match: 'class\s+(?P<name>\w+)[^{;]*'}
  disabled: '@(\w+\.)*(Disabled|Ignore)\b|\benabled\s*=\s*false|\nprivate$'
  conditional: '@(Disabled|Enabled)(On|If|For|In)\w*.*'
  titled: 'DisplayName\(\s*"([^"]*)"'
  skips: [assumeTrue(false, assumeFalse(true, Assumptions.abort]
  conditional-skips: [assumeTrue, assumeFalse, assumeThat, assumingThat]
  placeholders: [return, assertTrue(true), Assert.assertTrue(true), Assertions.assertTrue(true), TODO(), TODO("")]
  command: {run: 'mvn test -Dtest={}', each: '{root}#{leaf}', join: ','}

dotnet:
  language: csharp
  when: [Test, Fact, Theory]
  separator: .
  declarations:
    - {words: [Fact, Test, TestMethod, SkippableFact], attribute: true}
    - {words: [Theory, TestCase, TestCaseSource, DataTestMethod], attribute: true, parameterised: true}
    - {words: [class], role: group, match: 'class\s+(?P<name>\w+)[^{;]*'}
  disabled: '[\[,]\s*(Ignore|Explicit)\s*[\](,]|(Fact|Theory)\s*\([^\]]*\bSkip\s*=|(?s:TestMethod\b.*)\nprivate$'
  conditional: '\[\s*Platform\(.*'
  titled: 'DisplayName\s*=\s*"([^"]*)"'
  skips: [Assert.Ignore, Assert.Inconclusive, Assert.Skip]
  conditional-skips: [Assume.That, Skip.If, Skip.IfNot, Assert.SkipWhen, Assert.SkipUnless]
  placeholders: [return, Assert.Pass(), Assert.True(true), Assert.IsTrue(true), thrownewNotImplementedException()]
  command: {run: 'dotnet test --filter {}', each: 'FullyQualifiedName~{name}', join: '|'}

tcltest:
  language: tcl
  files: ['*.test']
  declarations:
    - {words: [test], tcl-command: true}
  disabled: '\b(knownBug|emptyTest)\b'
  conditional: '\S.*'
  placeholders: [return]
  command: {run: 'tclsh all.tcl -match {}', each: '{name}', join: ' '}

# These have no declarations: other code finds their tests.
cabin:
  separator: ":"
  command: {run: 'cabin test {}', each: '{name}'}
ctest:
  command: {run: 'ctest -R {}', each: '^{leaf-pattern}$', join: '|'}
script:
  command: {run: '{}', each: '{path}'}
pattern: {}
