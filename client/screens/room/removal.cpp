#include "client/screens/room/removal.hpp"

#include <fmt/format.h>

namespace mazechase::view {

bool RemovalDialog::run(Pass& pass, const RoomModel& room) {
  const wire::RosterEntry* const entry = room.entry_of(request_.seat);
  if (entry == nullptr || entry->id != request_.player || !room.may_remove_others()) return false;
  Ui& ui = pass.ui;
  bool is_done = pass.event.is_back();
  const auto remove = [&] {
    pass.ask(request_);
    is_done = true;
  };
  show_dialog(pass,
              {.id = "removal",
               .heading = fmt::format("Remove {}?", entry->name),
               .body = column({ui.text("They stay out for as long as the room is open, or until you let them back in.",
                                       kCentredNote),
                               ui.toggle("network", "Their whole network too", request_.whole_address)}),
               .buttons = spread({ui.button({"no", [&] { is_done = true; }, Rank::primary}, "Cancel"),
                                  ui.button({"yes", remove}, "Remove")})});
  return !is_done;
}

bool RemovedPage::run(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  Elements rows;
  for (const wire::Removal& removal : room.roster.removed) {
    const auto readmit = [&] {
      pass.ask(wire::Readmit{removal.id});
      pass.toast(removal.name + " can join again.");
    };
    const Element button =
        ui.button({fmt::format("readmit {}", static_cast<std::uint32_t>(removal.id)), readmit}, "Let back in");
    rows.push_back(ui.panel(padded(row({growing(ui.label(removal.name)), button}), {kGap, kTightGap})));
  }
  return show_page(pass, {.id = "removed", .heading = "Removed players", .body = column(rows)}) && !rows.empty();
}

}  // namespace mazechase::view
