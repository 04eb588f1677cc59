#pragma once

#include <string_view>

namespace repogate {

// A real project, with a test of each kind that runners rename.
constexpr std::string_view googleTestProject = R"x(
-- CMakeLists.txt --
cmake_minimum_required(VERSION 3.20)
project(demo CXX)
set(MODE POST_BUILD CACHE STRING "")
find_package(GTest REQUIRED)
include(GoogleTest)
enable_testing()
set_property(DIRECTORY PROPERTY LABELS base)
add_executable(tests a_test.cpp)
target_link_libraries(tests GTest::gtest_main)
gtest_discover_tests(tests DISCOVERY_MODE ${MODE} DISCOVERY_TIMEOUT 60 TEST_PREFIX demo_ TEST_FILTER *R_*
                     PROPERTIES LABELS app.conformance)
gtest_discover_tests(tests DISCOVERY_MODE ${MODE} DISCOVERY_TIMEOUT 60 TEST_FILTER -*R_* PROPERTIES LABELS app LABELS other)
add_test(NAME whole COMMAND tests)
-- a_test.cpp --
#include <gtest/gtest.h>
int one() { return 1; }
TEST(Plain, R_1_Passes) { EXPECT_EQ(one(), 1); }
TEST(Plain, R_2_Fails) { EXPECT_EQ(one(), 2); }
TEST(Plain, R_3_Skips) { if (one() == 1) GTEST_SKIP(); EXPECT_EQ(one(), 1); }
TEST(Plain, DISABLED_R_4_Off) { EXPECT_EQ(one(), 1); }
TEST(Plain, Other) { EXPECT_EQ(one(), 1); }
struct Each : testing::TestWithParam<int> {};
TEST_P(Each, R_5_AllPass) { EXPECT_GE(GetParam(), one()); }
TEST_P(Each, R_6_OneFails) { EXPECT_EQ(GetParam(), one()); }
INSTANTIATE_TEST_SUITE_P(Small, Each, testing::Values(1, 2));
template <typename T> struct Typed : testing::Test {};
using Types = testing::Types<char, int>;
TYPED_TEST_SUITE(Typed, Types);
TYPED_TEST(Typed, R_7_AllPass) { EXPECT_GE(sizeof(TypeParam), 1U); }
TYPED_TEST(Typed, R_8_OneFails) { EXPECT_EQ(sizeof(TypeParam), 1U); }
-- repogate.yaml --
matrices: m.csv
-- m.csv --
id,status
R-1,verified
R-2,verified
R-3,verified
R-4,verified
R-5,verified
R-6,verified
R-7,verified
R-8,verified
)x";

} // namespace repogate
