#include <fmt/format.h>

#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kLongestAddress = 600;

class Join final : public Screen {
  void run(Pass& pass) override {
    const Element nearby = when(pass.platform.abilities().searches_lan, list_nearby(pass));
    const Element body = column({ask(pass), two_columns(list_recent(pass), nearby)}, kPadding);
    if (!show_page(pass, {.id = "join", .heading = tr("Join a game"), .width = 860, .body = body})) pass.close();
  }

  Element ask(Pass& pass) {
    Ui& ui = pass.ui;
    const auto go = [&] { open(pass, std::string(text::trim(address_))); };
    const auto paste = [&] {
      address_ = text::clean_line(pass.display.clipboard(), kLongestAddress, kLongestAddress);
      memory.focus = "connect";
    };
    const Element address = ui.field({"address", go, Rank::primary}, tr("Address"), address_,
                                     {.hint = tr("a link, or example.org/den"), .max_characters = kLongestAddress});
    const Element buttons =
        spread({when(pass.platform.abilities().reads_clipboard, ui.button({"paste", paste}, tr("Paste"))),
                ui.button({"connect", go}, tr("Connect"))});
    return column({row({growing(address, 10), growing(buttons)}),
                   ui.field({"name"}, tr("Your name"), pass.settings.name, {.is_a_name = true})});
  }

  static void open(Pass& pass, const std::string& address) {
    if (address.empty()) return pass.toast(tr("Type or paste the link or the address that your host gave you."));
    const auto replay = wire::parse_replay_link(address);
    if (replay && replay->is_on_a_server()) return pass.open(download_screen(*replay));
    pass.open(server_screen(client::destination_of(address)));
  }

  static Element server_tile(Pass& pass, const std::string& id, const std::string& address, const Element& words) {
    return pass.ui.tile({id + address, [&pass, address] { open(pass, address); }},
                        padded(centred(words, kAnyWidth), {kPadding, kTightGap}));
  }

  static Element list_recent(Pass& pass) {
    Ui& ui = pass.ui;
    Elements rows{
        at_least_high(ui.heading(tr("Recent servers"), kSubheading), kThumb),
        when(pass.settings.recent_servers.empty(), ui.text(tr("Those that you join are listed here."), kNote))};
    for (const std::string& address : pass.settings.recent_servers)
      rows.push_back(server_tile(pass, "recent ", address, ui.label(address)));
    return column(rows);
  }

  Element list_nearby(Pass& pass) {
    Ui& ui = pass.ui;
    const auto search = [&] {
      pass.platform.start_lan_search();
      searched_ = true;
    };
    Elements rows{row(
        {growing(ui.heading(tr("On your network"), kSubheading)), ui.button({"search", search}, tr("Search LAN"))})};
    const auto servers = searched_ ? pass.platform.lan_servers() : std::nullopt;
    if (!servers) {
      rows.push_back(ui.text(searched_ ? tr("Searching…") : tr("Nothing is sent until you search."), kNote));
    } else if (servers->empty()) {
      rows.push_back(ui.text(
          tr("No server answered on port {port}. Ask your host for the address.", std::to_string(wire::kDefaultPort)),
          kNote));
    }
    for (const auto& [address, found] : servers.value_or(std::vector<NearbyServer>())) {
      const Element count = ui.label(found.locked ? tr_in("a server with a password", "locked")
                                                  : tr_in("people on a server", "{people} here", found.clients),
                                     {kSmallText, kDim});
      rows.push_back(server_tile(
          pass, "nearby ", address,
          row({flexible(column({ui.label(found.name), ui.label(address, {kSmallText, kDim})}, 0)), count})));
    }
    return column(rows);
  }

  std::string address_;
  bool searched_ = false;
};

}  // namespace

std::unique_ptr<Screen> join_screen() { return std::make_unique<Join>(); }

}  // namespace mazechase::view
