#include <fmt/format.h>

#include "client/view/screens/screens.hpp"
#include "common/text/text.hpp"
#include "common/wire/address.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kLongestAddress = 300;
constexpr int kNearbyShown = 5;

class Join final : public Screen {
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    Box area = page(pass, "Join a game", 860);
    Box row = area.cut_top(54, kGap);
    const Box connect = row.cut_right(150, kGap);
    const Box paste = row.cut_right(110, kGap);
    bool go = ui.field("Address", address_, row, {"example.org, or 192.168.1.5:26420/den", kLongestAddress},
                       Ui::Rank::primary);
    if (ui.button("Paste", paste)) {
      address_ = text::clean_line(pass.display.clipboard(), kLongestAddress, kLongestAddress);
      focus = "Connect";
    }
    go = ui.button("Connect", connect) || go;
    ui.field("Your name", pass.settings.name, area.cut_top(kRowHeight, 34).column(0, 2, 24));
    if (go) open(pass, address_);
    list_recent(pass, area.column(0, 2, 24));
    list_nearby(pass, area.column(1, 2, 24));
  }

  // An address that names a room leads straight into it.
  static void open(Pass& pass, std::string_view address) {
    address = text::trim(address);
    if (address.empty()) return pass.toast("Type or paste the address that your host gave you.");
    pass.open(server_screen({wire::names_room(address) ? Plan::Kind::join : Plan::Kind::browse, std::string(address)}));
  }

  static void list_recent(Pass& pass, Box area) {
    pass.canvas.text("Recent servers", area.cut_top(kRowHeight, kGap), {20, kSky});
    if (pass.settings.recent_servers.empty())
      pass.canvas.text("Those that you join are listed here.", area.cut_top(24), {16, kDim});
    for (const std::string& address : pass.settings.recent_servers) {
      const Box row = area.cut_top(kRowHeight, kGap);
      if (pass.ui.row("recent " + address, row)) open(pass, address);
      pass.canvas.text(address, row.inset(16, 0));
    }
  }

  void list_nearby(Pass& pass, Box area) {
    Box top = area.cut_top(kRowHeight, kGap);
    if (pass.ui.button("Search LAN", top.cut_right(160))) {
      pass.platform.start_lan_search();
      searched_ = true;
    }
    pass.canvas.text("On your network", top, {20, kSky});
    const auto servers = searched_ ? pass.platform.lan_servers() : std::nullopt;
    if (!servers || servers->empty()) {
      return pass.canvas.paragraph(!searched_ ? "Nothing is sent until you search."
                                   : servers  ? "No server answered on port 26420. Ask your host for the address."
                                              : "Searching…",
                                   area, {16, kDim});
    }
    const int count = static_cast<int>(servers->size());
    pass.ui.scroll("nearby ", count, kNearbyShown, first_nearby_,
                   {area.x + area.w + 8, area.y, 5, kNearbyShown * 66.F});
    for (int index = first_nearby_; index < std::min(count, first_nearby_ + kNearbyShown); ++index) {
      const auto& [address, found] = (*servers)[index];
      Box row = area.cut_top(58, 8);
      if (pass.ui.row(fmt::format("nearby {}", index), row)) open(pass, address);
      row = row.inset(16, 7);
      pass.canvas.text(found.locked ? "locked" : fmt::format("{} here", found.clients), row.cut_right(80),
                       {14, kDim, Align::right});
      pass.canvas.text(found.name, row.cut_top(25));
      pass.canvas.text(address, row, {13, kDim});
    }
  }

  std::string address_;
  bool searched_ = false;
  int first_nearby_ = 0;
};

}  // namespace

std::unique_ptr<Screen> join_screen() { return std::make_unique<Join>(); }

}  // namespace mazechase::view
