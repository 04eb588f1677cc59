# Defines repogate_dependencies. pkg-config finds the compiled libraries: Debian's RE2 has no CMake package, and
# cmark's fails when the cmark program is not installed.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET libcmark re2 yaml-cpp pugixml libutf8proc nettle)

add_library(repogate_dependencies INTERFACE)
foreach(header IN ITEMS fmt/core.h nlohmann/json.hpp CLI/App.hpp)
  string(MAKE_C_IDENTIFIER "REPOGATE_${header}" folder)
  find_path(${folder} ${header} REQUIRED)
  target_include_directories(repogate_dependencies SYSTEM INTERFACE ${${folder}})
endforeach()
target_include_directories(repogate_dependencies SYSTEM INTERFACE ${LIBRARIES_INCLUDE_DIRS})

if(REPOGATE_STATIC)
  include(CheckCXXSourceCompiles)
  set(CMAKE_REQUIRED_LIBRARIES -static ${LIBRARIES_STATIC_LDFLAGS})
  check_cxx_source_compiles("int main() {}" REPOGATE_HAS_STATIC_LIBRARIES)
  unset(CMAKE_REQUIRED_LIBRARIES)
endif()
if(REPOGATE_STATIC AND REPOGATE_HAS_STATIC_LIBRARIES)
  target_link_libraries(repogate_dependencies INTERFACE -static ${LIBRARIES_STATIC_LDFLAGS} Threads::Threads)
else()
  target_link_libraries(repogate_dependencies INTERFACE PkgConfig::LIBRARIES Threads::Threads)
endif()
