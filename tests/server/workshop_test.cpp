#include <gmock/gmock.h>

#include "server/service/background_workshop.hpp"
#include "tests/support/mazes.hpp"

namespace mazechase::test {
namespace {

TEST(Workshop, ItCarriesOutOrdersOnItsOwnThreadAndSkipsAbandonedOnes) {
  server::BackgroundWorkshop workshop;
  const auto good = std::make_shared<server::MazeOrder>("ring", kRingMaze);
  const auto bad = std::make_shared<server::MazeOrder>("junk", "junk");
  ASSERT_TRUE(workshop.take({}) && workshop.take(good) && workshop.take(bad));
  while (bad->outcome() == nullptr) std::this_thread::yield();
  EXPECT_EQ(good->outcome()->maze->text(), kRingMaze);
  EXPECT_THAT(bad->outcome()->failure, testing::HasSubstr("no maze here"));
}

}  // namespace
}  // namespace mazechase::test
