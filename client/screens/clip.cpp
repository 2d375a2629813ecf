#include <fmt/format.h>

#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"

namespace mazechase::view {
namespace {

class ClipScreen final : public Screen {
 public:
  ClipScreen(std::unique_ptr<ClipMaker> maker, std::string name) : maker_(std::move(maker)), name_(std::move(name)) {}

 private:
  void run(Pass& pass) override {
    constexpr int kFramesAtATime = 2;
    pass.wishes.pace = Pace::full;
    pass.wishes.music = {};
    const std::string progress = fmt::format("{}%", static_cast<int>(100 * maker_->progress()));
    pass.wishes.close = waiting_dialog(pass, "Making the clip…", progress, "Cancel") || pass.event.is_back();
    for (int frame = 0; frame < kFramesAtATime && pass.event.kind == Event::Kind::none; ++frame) {
      const std::optional<std::string> gif = maker_->work();
      if (!gif) continue;
      pass.wishes.close = true;
      return pass.toast("Saved " + pass.platform.hand_out(name_, *gif));
    }
  }

  std::unique_ptr<ClipMaker> maker_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Screen> clip_screen(std::unique_ptr<ClipMaker> maker, std::string name) {
  return std::make_unique<ClipScreen>(std::move(maker), std::move(name));
}

}  // namespace mazechase::view
