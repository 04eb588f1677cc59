find_package(doctest REQUIRED)
include(doctest)

repogate_add_library(repogate_fuzz_targets fuzz)
target_link_libraries(repogate_fuzz_targets PUBLIC repogate_app)
if(REPOGATE_BUILD_FUZZERS)
  repogate_add_program(repogate_fuzz fuzz/main.cpp repogate_fuzz_targets)
  target_link_options(repogate_fuzz PRIVATE -fsanitize=fuzzer)
endif()

# The benchmark's yardstick for reading results.
repogate_add_program(repogate_parse_xml ../bench/parse_xml.cpp repogate_dependencies)
set_target_properties(repogate_parse_xml PROPERTIES EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tools)

add_executable(repogate_tests support/main.cpp)
set_target_properties(repogate_tests PROPERTIES UNITY_BUILD_MODE GROUP RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
repogate_add_folders(repogate_tests support core inventory checks results)
target_link_libraries(repogate_tests PRIVATE repogate_fuzz_targets doctest::doctest)
# Tests spend their time in other programs, so optimising them would only slow the build.
target_compile_options(repogate_tests PRIVATE -O0)
target_compile_definitions(repogate_tests PRIVATE DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_property(SOURCE support/main.cpp PROPERTY COMPILE_DEFINITIONS
             REPOGATE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" REPOGATE_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(repogate_tests programs manual_files)

doctest_discover_tests(repogate_tests TEST_SPEC RG-* PROPERTIES LABELS conformance)
doctest_discover_tests(repogate_tests TEST_SPEC * --test-case-exclude=RG-* PROPERTIES LABELS unit)

file(GLOB case_files CONFIGURE_DEPENDS cases/*.cases)
foreach(file IN LISTS case_files)
  get_filename_component(name ${file} NAME_WE)
  add_test(NAME cases.${name} COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/cases/run.py --bin ${PROJECT_BINARY_DIR}/bin ${file})
  set_tests_properties(cases.${name} PROPERTIES LABELS cases)
endforeach()

foreach(check IN ITEMS matrix labels docs artifacts layers)
  add_test(NAME repogate.${check} COMMAND repogate-${check} -C ${PROJECT_SOURCE_DIR})
  set_tests_properties(repogate.${check} PROPERTIES LABELS gate)
endforeach()
