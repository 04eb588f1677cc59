#include <gtest/gtest.h>

TEST(Frame, Reads) { EXPECT_EQ(parse("AA01").size(), 1U); }

TEST(Frame, DISABLED_REQ_2_BadChecksum) { EXPECT_TRUE(parse("AA0F").empty()); }

TEST(Frame, Resume) { EXPECT_EQ(parse("AA01..AA02").size(), 2U); }
