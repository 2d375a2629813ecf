#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

class Host final : public Screen {
 public:
  explicit Host(Destination destination) : destination_(std::move(destination)) {}

 private:
  void run(Pass& pass) override {
    constexpr std::size_t kPortDigits = 5;
    Ui& ui = pass.ui;
    const auto go = [&] {
      const auto port = text::whole_number<std::uint16_t>(port_);
      if (!port) return pass.toast(tr("The port must be a number up to 65535."));
      destination_.port = *port;
      pass.open(server_screen(destination_));
    };
    const bool is_a_screen = destination_.is_a_screen;
    const std::string purpose =
        is_a_screen ? tr("This computer becomes the server, and shows the game to everyone in front of it. "
                         "It takes no seat: friends scan its code, and their phones become pads.")
                    : tr("This computer becomes the server for as long as you stay in the room. You will be shown the "
                         "link to give to your friends.");
    const Element body = column(
        {ui.text(purpose, kNote),
         when(!is_a_screen, ui.field({"name", go}, tr("Your name"), pass.settings.name, {.is_a_name = true})),
         ui.field({"password", go}, tr("Password"), destination_.password,
                  {.hint = tr_in("no password", "none"), .max_characters = kLongestTypedPassword, .secret = true}),
         ui.field({"port", go}, tr_in("of a network", "Port"), port_, {.max_characters = kPortDigits}),
         at_least_high(ui.button({"open", go, Rank::primary}, tr("Open the room")), kMainButtonHeight)});
    if (!show_page(pass, {.id = "host", .heading = is_a_screen ? tr("Big screen") : tr("Host a game"), .body = body}))
      pass.close();
  }

  Destination destination_;
  std::string port_ = std::to_string(wire::kDefaultPort);
};

}  // namespace

std::unique_ptr<Screen> host_screen() { return std::make_unique<Host>(Destination{Destination::Kind::host}); }

std::unique_ptr<Screen> big_screen_host_screen() {
  return std::make_unique<Host>(Destination{.kind = Destination::Kind::host, .is_a_screen = true});
}

}  // namespace mazechase::view
