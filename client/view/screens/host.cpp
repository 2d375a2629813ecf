#include <charconv>

#include "client/view/screens/screens.hpp"

namespace mazechase::view {
namespace {

class Host final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    Box area = page(pass, "Host a game", 560);
    pass.canvas.paragraph(
        "This computer becomes the server for as long as you stay in the room. You will be shown the "
        "address to give to your friends.",
        area, {17, kDim});
    area.cut_top(20);
    const auto row = [&] { return area.cut_top(kRowHeight + 4, kGap); };
    bool go = ui.field("Your name", pass.settings.name, row());
    go = ui.field("Password", plan_.password, row(), {"none", 64, true}) || go;
    go = ui.field("UDP port", port_, row(), {{}, 5}) || go;
    area.cut_top(10);
    if (!ui.button("Open the room", area.cut_top(58), Ui::Rank::primary) && !go) return;
    const char* const end = port_.data() + port_.size();
    const auto number = std::from_chars(port_.data(), end, plan_.port);
    if (number.ec != std::errc() || number.ptr != end) return pass.toast("The port must be a number up to 65535.");
    pass.open(server_screen(plan_));
  }

  Plan plan_{Plan::Kind::host};
  std::string port_ = std::to_string(wire::kDefaultPort);
};

}  // namespace

std::unique_ptr<Screen> host_screen() { return std::make_unique<Host>(); }

}  // namespace mazechase::view
