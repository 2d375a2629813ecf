#include <fmt/format.h>

#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {
namespace {

class ClipScreen final : public Screen {
 public:
  ClipScreen(std::unique_ptr<ClipMaker> maker, std::string name) : maker_(std::move(maker)), name_(std::move(name)) {}

 private:
  void update(const Frame& frame) override {
    constexpr int kFramesAtATime = 2;
    for (int made = 0; made < kFramesAtATime; ++made) {
      const std::optional<std::string> gif = maker_->work();
      if (!gif) continue;
      frame.close();
      return frame.toast(frame.platform.hand_out(name_, *gif));
    }
  }

  void run(Pass& pass) override {
    pass.status.pace = Pace::full;
    pass.status.music = {};
    const std::string progress = percentage(static_cast<int>(100 * maker_->progress()));
    if (waiting_dialog(pass, tr("Making the clip…"), progress, tr("Cancel")) || pass.event.is_back()) pass.close();
  }

  std::unique_ptr<ClipMaker> maker_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Screen> clip_screen(std::unique_ptr<ClipMaker> maker, std::string name) {
  return std::make_unique<ClipScreen>(std::move(maker), std::move(name));
}

}  // namespace mazechase::view
