# The one configuration that the CMake evaluator stands for: a top-level project on Linux.

variables:
  UNIX: '1'
  LINUX: '1'
  CMAKE_HOST_UNIX: '1'
  CMAKE_HOST_LINUX: '1'
  CMAKE_SYSTEM_NAME: Linux
  CMAKE_HOST_SYSTEM_NAME: Linux
  CMAKE_CROSSCOMPILING: 'FALSE'
  CMAKE_COMMAND: /usr/bin/cmake
  CMAKE_CTEST_COMMAND: /usr/bin/ctest
  CMAKE_INSTALL_PREFIX: /usr/local
  CMAKE_SHARED_LIBRARY_PREFIX: lib
  CMAKE_SHARED_LIBRARY_SUFFIX: .so
  CMAKE_STATIC_LIBRARY_PREFIX: lib
  CMAKE_STATIC_LIBRARY_SUFFIX: .a
  CMAKE_VERSION: 3.31.0
  CMAKE_MAJOR_VERSION: '3'
  CMAKE_MINOR_VERSION: '31'
  CMAKE_PATCH_VERSION: '0'

# Likely values. A test that depends on one is conditional.
guesses:
  CMAKE_C_COMPILER: /usr/bin/cc
  CMAKE_CXX_COMPILER: /usr/bin/c++
  CMAKE_C_COMPILER_ID: GNU
  CMAKE_CXX_COMPILER_ID: GNU
  CMAKE_COMPILER_IS_GNUCC: '1'
  CMAKE_COMPILER_IS_GNUCXX: '1'
  CMAKE_C_COMPILER_VERSION: 12.2.0
  CMAKE_CXX_COMPILER_VERSION: 12.2.0
  CMAKE_C_COMPILE_FEATURES: c_std_90;c_std_99;c_std_11;c_std_17;c_std_23
  CMAKE_CXX_COMPILE_FEATURES: cxx_std_98;cxx_std_11;cxx_std_14;cxx_std_17;cxx_std_20;cxx_std_23;cxx_constexpr;cxx_variadic_templates
  CMAKE_SIZEOF_VOID_P: '8'
  CMAKE_SYSTEM_PROCESSOR: x86_64
  CMAKE_HOST_SYSTEM_PROCESSOR: x86_64
  CMAKE_GENERATOR: Unix Makefiles

# What check_type_size() is likely to find.
sizes: {char: '1', short: '2', int: '4', long: '8', long long: '8', size_t: '8', void*: '8', void *: '8'}

# What finding a package sets, besides NAME_FOUND.
packages:
  Threads: [CMAKE_USE_PTHREADS_INIT]
  PkgConfig: [PKG_CONFIG_FOUND]

# Commands of CMake's own with `test` in their name that register nothing.
harmless: [create_test_sourcelist, test_big_endian, check_test_prototype, ctest_*]

# Commands whose result only a real configure knows: the keywords that name a variable for it, or `first` or `last`.
probes:
  execute_process: [RESULT_VARIABLE, RESULTS_VARIABLE, OUTPUT_VARIABLE, ERROR_VARIABLE]
  exec_program: [OUTPUT_VARIABLE, RETURN_VALUE]
  try_compile: [first, OUTPUT_VARIABLE]
  try_run: [first, second, RUN_OUTPUT_VARIABLE, OUTPUT_VARIABLE, COMPILE_OUTPUT_VARIABLE]
  cmake_host_system_information: [RESULT]
  site_name: [first]
  processorcount: [first]
  test_big_endian: [first]
  get_cmake_property: [first]
  get_source_file_property: [first]
  check_ipo_supported: [RESULT, OUTPUT]
  check_include_file*: [second]
  check_type_size: [second]
  check_c*_source_*: [second]
  check_*: [last]
