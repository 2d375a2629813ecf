#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr float kHostWidth = 560;
constexpr std::size_t kPortDigits = 5;

class Host final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    bool go = false;
    ui.scrolling("host", page(pass, "Host a game", kHostWidth), [&](Box& area) {
      pass.canvas.paragraph(
          "This computer becomes the server for as long as you stay in the room. You will be shown the "
          "link to give to your friends.",
          area, kNote);
      area.cut_top(kPadding);
      Grid rows(area, 1, kRowHeight, kGap);
      go = ui.field("Your name", pass.settings.name, rows.next());
      go = ui.field("Password", destination_.password, rows.next(),
                    {.hint = "none", .max_characters = kLongestTypedPassword, .secret = true}) ||
           go;
      go = ui.field("Port", port_, rows.next(), {.max_characters = kPortDigits}) || go;
      area.cut_top(kGap);
      go = ui.button("Open the room", area.cut_top(kMainButtonHeight, kGap), Rank::primary) || go;
    });
    if (!go) return;
    const auto port = text::whole_number<std::uint16_t>(port_);
    if (!port) return pass.toast("The port must be a number up to 65535.");
    destination_.port = *port;
    pass.open(server_screen(destination_));
  }

  Destination destination_{Destination::Kind::host};
  std::string port_ = std::to_string(wire::kDefaultPort);
};

}  // namespace

std::unique_ptr<Screen> host_screen() { return std::make_unique<Host>(); }

}  // namespace mazechase::view
