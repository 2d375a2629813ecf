#include <fmt/format.h>

#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr float kJoinWidth = 860;
constexpr float kButtonWidth = 130;
constexpr float kSearchWidth = 140;
constexpr float kServerRowHeight = 58;
constexpr float kHeadcountWidth = 80;
constexpr std::size_t kLongestAddress = 600;

class Join final : public Screen {
  void run(Pass& pass) override {
    pass.ui.scrolling("join", page(pass, "Join a game", kJoinWidth), [&](Box& area) {
      ask(pass, area);
      area.cut_top(kPadding);
      const int columns = pass.platform.abilities().searches_lan ? columns_for(pass.canvas) : 1;
      Box recent = area.column(0, columns, kColumnGap);
      list_recent(pass, recent);
      Box nearby = columns == 1 ? recent : area.column(1, columns, kColumnGap);
      if (pass.platform.abilities().searches_lan) list_nearby(pass, nearby);
      area.y = std::max(recent.y, nearby.y);
    });
    // Only now, because opening may throw, and the page must still be drawn whole.
    if (!chosen_) return;
    const std::string address(text::trim(*chosen_));
    chosen_.reset();
    open(pass, address);
  }

  void ask(Pass& pass, Box& area) {
    Ui& ui = pass.ui;
    const bool pastes = pass.platform.abilities().reads_clipboard;
    const int buttons = pastes ? 2 : 1;
    Box field = area.cut_top(kRowHeight, kGap);
    const Box beside = pass.canvas.is_tall() ? area.cut_top(kRowHeight, kGap)
                                             : field.cut_right(kButtonWidth * static_cast<float>(buttons), kGap);
    bool go = ui.field("Address", address_, field,
                       {.hint = "a link, or example.org/den", .max_characters = kLongestAddress}, Rank::primary);
    if (pastes && ui.button("Paste", beside.column(0, buttons, kGap))) {
      address_ = text::clean_line(pass.display.clipboard(), kLongestAddress, kLongestAddress);
      memory.focus = "Connect";
    }
    go = ui.button("Connect", beside.column(buttons - 1, buttons, kGap)) || go;
    ui.field("Your name", pass.settings.name,
             area.cut_top(kRowHeight, kGap).column(0, columns_for(pass.canvas), kColumnGap));
    if (go) chosen_ = address_;
  }

  static void open(Pass& pass, const std::string& address) {
    if (address.empty()) return pass.toast("Type or paste the link or the address that your host gave you.");
    const auto replay = wire::parse_replay_link(address);
    if (replay && replay->is_on_a_server()) return pass.open(download_screen(*replay));
    pass.open(server_screen(client::destination_of(address)));
  }

  void list_recent(Pass& pass, Box& area) {
    pass.canvas.text("Recent servers", area.cut_top(kRowHeight, kGap), kSubheading);
    if (pass.settings.recent_servers.empty())
      pass.canvas.paragraph("Those that you join are listed here.\n", area, kNote);
    for (const std::string& address : pass.settings.recent_servers) {
      const Box row = area.cut_top(kRowHeight, kGap);
      if (pass.ui.row("recent " + address, row)) chosen_ = address;
      pass.canvas.text(address, row.inset(kPadding, 0));
    }
  }

  void list_nearby(Pass& pass, Box& area) {
    Canvas& canvas = pass.canvas;
    Box top = area.cut_top(kRowHeight, kGap);
    if (pass.ui.button("Search LAN", top.cut_right(kSearchWidth))) {
      pass.platform.start_lan_search();
      searched_ = true;
    }
    canvas.text("On your network", top, kSubheading);
    if (!searched_) return canvas.paragraph("Nothing is sent until you search.\n", area, kNote);
    const auto servers = pass.platform.lan_servers();
    if (!servers) return canvas.paragraph("Searching…\n", area, kNote);
    if (servers->empty())
      return canvas.paragraph(
          fmt::format("No server answered on port {}. Ask your host for the address.\n", wire::kDefaultPort), area,
          kNote);
    for (const auto& [address, found] : *servers) {
      Box row = area.cut_top(kServerRowHeight, kGap);
      if (pass.ui.row("nearby " + address, row)) chosen_ = address;
      row = row.inset(kPadding, kTightGap);
      canvas.text(found.locked ? "locked" : fmt::format("{} here", found.clients), row.cut_right(kHeadcountWidth),
                  {kSmallText, kDim, Align::right});
      canvas.text(found.name, row.cut_top(kBodyText * kLineSpacing));
      canvas.text(address, row, {kSmallText, kDim});
    }
  }

  std::string address_;
  std::optional<std::string> chosen_;
  bool searched_ = false;
};

}  // namespace

std::unique_ptr<Screen> join_screen() { return std::make_unique<Join>(); }

}  // namespace mazechase::view
