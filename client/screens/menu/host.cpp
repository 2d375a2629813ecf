#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

class Host final : public Screen {
  void run(Pass& pass) override {
    constexpr std::size_t kPortDigits = 5;
    Ui& ui = pass.ui;
    const auto go = [&] {
      const auto port = text::whole_number<std::uint16_t>(port_);
      if (!port) return pass.toast("The port must be a number up to 65535.");
      destination_.port = *port;
      pass.open(server_screen(destination_));
    };
    const Element body =
        column({ui.text("This computer becomes the server for as long as you stay in the room. You will be shown the "
                        "link to give to your friends.",
                        kNote),
                ui.field({"name", go}, "Your name", pass.settings.name),
                ui.field({"password", go}, "Password", destination_.password,
                         {.hint = "none", .max_characters = kLongestTypedPassword, .secret = true}),
                ui.field({"port", go}, "Port", port_, {.max_characters = kPortDigits}),
                at_least_high(ui.button({"open", go, Rank::primary}, "Open the room"), kMainButtonHeight)});
    if (!show_page(pass, {.id = "host", .heading = "Host a game", .body = body})) pass.close();
  }

  Destination destination_{Destination::Kind::host};
  std::string port_ = std::to_string(wire::kDefaultPort);
};

}  // namespace

std::unique_ptr<Screen> host_screen() { return std::make_unique<Host>(); }

}  // namespace mazechase::view
