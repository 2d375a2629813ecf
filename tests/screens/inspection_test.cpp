// The layout tests rely on the inspection, so it has to find each flaw that is planted here.
#include "tests/screens/harness/inspection.hpp"

#include "tests/screens/harness/desk.hpp"

namespace mazechase::test {
namespace {

class Inspection : public Desk {
 protected:
  std::vector<std::string> flaws_of(const std::function<void(view::Canvas&)>& draw,
                                    std::vector<view::FocusTarget> controls = {}) {
    view::Canvas canvas(display);
    draw(canvas);
    view::Output shown{.picture = canvas.take(), .controls = std::move(controls)};
    for (const view::FocusTarget& control : shown.controls)
      shown.outline.nodes.push_back({.id = control.id, .name = control.id == "mute" ? "" : "Name"});
    return flaws_in(shown, display, {});
  }
};

TEST_F(Inspection, FindsEachKindOfFlaw) {
  using testing::ElementsAre;
  const auto write = [](view::Box box) {
    return [box](view::Canvas& canvas) { canvas.text("Player number one", box); };
  };
  EXPECT_THAT(flaws_of(write({0, 0, 400, 40})), ElementsAre());
  EXPECT_THAT(flaws_of(write({0, 0, 40, 40})), ElementsAre(HasSubstr("is cut")));
  EXPECT_THAT(flaws_of(write({1000, 0, 400, 40})), ElementsAre(HasSubstr("off the screen")));
  EXPECT_THAT(flaws_of(write({0, 0, 400, 40}), {{"undo", {20, 0, 44, 44}}}),
              ElementsAre(HasSubstr("crosses the edge")));
  EXPECT_THAT(flaws_of([](auto&) {}, {{"mute", {0, 0, 44, 44}}}), ElementsAre(HasSubstr("has no name")));
  const auto write_twice = [&](view::Canvas& canvas) {
    for (const float x : {0.F, 30.F}) write({x, 0, 400, 40})(canvas);
  };
  EXPECT_THAT(flaws_of(write_twice), ElementsAre(HasSubstr("is on")));
  EXPECT_THAT(flaws_of([](auto&) {}, {{"low", {0, 700, 44, 44}}, {"tiny", {0, 0, 20, 20}}, {"over", {10, 10, 44, 44}}}),
              ElementsAre(HasSubstr("off the screen"), HasSubstr("too small"), HasSubstr("is on")));
}

}  // namespace
}  // namespace mazechase::test
