# Kinds of file that do not belong in git, each with the reason.
#
# A file is of a kind by its `names` (wildcards allowed), its `extensions` or one of the `folders` above it.
# With `starts` or `holds` the name only makes it a suspect, and its first bytes decide; `starts` is hexadecimal.
# `bare` makes every file with no extension a suspect. `owns-folder` means that its folder is output as a whole.
# Fixture folders are passed over unless `anywhere`. With `may-be-input`, so are vendored folders and the subfolders
# of a folder of tests.

- reason: CMake's cache is one machine's build state
  names: [CMakeCache.txt]
  owns-folder: true
- reason: CMake writes this when it configures
  names: [cmake_install.cmake, CTestTestfile.cmake, DartConfiguration.tcl, install_manifest.txt, compile_commands.json,
          CMakeUserPresets.json, .ninja_log, .ninja_deps]
  folders: [CMakeFiles, 'cmake-build-*']
- reason: CTest writes this when it runs
  names: ['LastTest*.log', 'LastTest*.log.tmp*', CTestCostData.txt]
  folders: [Testing/Temporary]
- reason: a compiled program, library or object can be built from its source
  extensions: [.o, .obj, .a, .lib, .so, .dylib, .dll, .exe, .out, .elf, .ko, .rlib, .test]
  names: ['*.so.[0-9]*']
  bare: true
  starts: [7f454c46, cffaedfe, cefaedfe, cafebabe, 4d5a, 213c617263683e0a, '6486', 4c01]
  may-be-input: true
- reason: a compiler or linker writes this while it builds
  extensions: [.gch, .ilk, .idb, .tlog, .lo, .dwo, .rmeta]
  names: ['*.c.o', '*.cc.o', '*.cpp.o', '*.cpp.obj', '*.o.d']
  folders: ['*.dSYM', autom4te.cache]
  may-be-input: true
- reason: debug symbols belong to one build
  extensions: [.pdb]
  holds: [Microsoft C/C++, BSJB]
  may-be-input: true
- reason: coverage data comes from one run
  extensions: [.gcda, .gcno, .gcov, .profraw, .profdata]
  names: [.coverage, lcov.info, coverage.info, gmon.out, 'callgrind.out.*', perf.data]
  folders: [htmlcov, .nyc_output, lcov-report]
  may-be-input: true
- reason: a coverage report comes from one run
  names: [coverage.out, cover.out, coverage.xml, coverage.txt]
  holds: ['mode: set', 'mode: atomic', 'mode: count', <coverage]
  may-be-input: true
- reason: Python writes this cache itself
  extensions: [.pyc, .pyo]
  folders: [__pycache__, .pytest_cache, .mypy_cache, .ruff_cache, .tox, .ipynb_checkpoints, '*.egg-info', .hypothesis]
- reason: a virtual environment is installed, not written
  names: [pyvenv.cfg]
  owns-folder: true
- reason: npm installs or writes this
  folders: [node_modules, .next, .parcel-cache, .turbo]
  names: [.eslintcache, 'npm-debug.log*', yarn-error.log]
  extensions: [.tsbuildinfo]
  may-be-input: true
- reason: Cargo's target folder is build output
  names: [.rustc_info.json]
  owns-folder: true
- reason: Cargo writes this while it builds
  folders: [target/debug, target/release]
- reason: a compiled Java class can be built from its source
  extensions: [.class]
  may-be-input: true
- reason: Maven or Gradle writes this while it builds
  folders: [.gradle, target/classes, target/test-classes, surefire-reports]
  names: ['hs_err_pid*.log']
- reason: an editor's backup or state belongs to one person
  extensions: [.swp, .swo, .suo]
  names: ['*~', '.#*', '#*#', '*.vcxproj.user', '*.csproj.user', CMakeLists.txt.user, '~$*', '.~lock.*']
  folders: [.vs, xcuserdata]
  may-be-input: true
- reason: the operating system leaves this behind
  names: [.DS_Store, Thumbs.db, ehthumbs.db, desktop.ini, Desktop.ini, '*:Zone.Identifier']
  folders: [__MACOSX]
  anywhere: true
- reason: macOS leaves this beside a file that it copies
  names: ['._*']
  starts: ['00051607']
  anywhere: true
- reason: a merge or a patch leaves this behind
  extensions: [.orig, .rej]
  names: ['*_BACKUP_[0-9]*', '*_BASE_[0-9]*', '*_LOCAL_[0-9]*', '*_REMOTE_[0-9]*']
  may-be-input: true
- reason: a captured log is one run's output
  extensions: [.log]
  names: [nohup.out]
  except: ['[Cc]hange*', 'CHANGE*']
  may-be-input: true
- reason: a captured log is one run's output
  names: ['*[Oo]ut*.txt', '*[Ll]og*.txt', '*[Rr]esult*.txt', '*[Tt]est*.txt', '*build*.txt', '*.out']
  holds: ['[==========] Running', 'Test project ', '= test session starts =', '-- The CXX compiler identification',
          'MSBuild version', '[doctest] doctest version']
  may-be-input: true
- reason: a test report is one run's output
  names: ['junit*.xml', 'test[-_]results*.xml', 'TEST-*.xml', test_detail.xml]
  holds: [<testsuite]
  may-be-input: true
