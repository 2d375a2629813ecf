// What keeps painting quick.
#include <gtest/gtest.h>

#include "client/ui/drawing/distances.hpp"
#include "client/ui/drawing/shelf.hpp"

namespace mazechase::test {
namespace {

TEST(Painting, ASpikedStarIsThePolygonOfItsCorners) {
  constexpr float kTurned = 0.03F;
  std::vector<view::Vec> corners;
  for (int spike = 0; spike < 5; ++spike) {
    corners.push_back(view::towards(kTurned + static_cast<float>(spike) / 5));
    corners.push_back(view::towards(kTurned + static_cast<float>(spike) / 5 + 0.1F) * 0.45F);
  }
  for (int x = -15; x <= 15; ++x) {
    for (int y = -15; y <= 15; ++y) {
      const view::Vec p{static_cast<float>(x) / 10, static_cast<float>(y) / 10};
      ASSERT_NEAR(view::spiked(p, 5, 0.45F, kTurned), view::polygon(p, corners, 0), 1e-4) << x << ' ' << y;
    }
  }
}

TEST(Painting, AFullShelfKeepsTheRecentPosesAndDropsTheOldest) {
  view::Shelf<int, int> shelf(16);
  int made = 0;
  const auto use = [&](int key) { shelf.find(key, [&] { return ++made; }); };
  for (int frame = 0; frame < 100; ++frame) {
    use(frame % 4);    // the poses of a walk
    use(100 + frame);  // never seen again
    shelf.end_frame();
  }
  EXPECT_EQ(made, 104);
  use(100);
  EXPECT_EQ(made, 105);
}

}  // namespace
}  // namespace mazechase::test
