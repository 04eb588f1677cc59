# Folder names that say what is inside, in lower case.

# Other people's code: it declares no tests, and its pages are not checked.
vendored: [third_party, third-party, thirdparty, 3rdparty, vendor, vendored, external, node_modules, site-packages,
           'googletest-[0-9]*', 'gtest-[0-9]*', 'gmock-[0-9]*']

# Input for tests, where anything may be kept on purpose.
fixtures: [fixtures, fixture, __fixtures__, testdata, test_data, test-data, test_fixtures, test-fixtures, testfiles,
           test_files, test-files, golden, snapshots, __snapshots__, corpus]

tests: [t, test, tests, testing, __tests__, spec, unittest, unittests, unit_tests, testsuite]
