#include "client/screens/lobby/removal.hpp"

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
  show_dialog(
      pass,
      {.id = "removal",
       .heading = tr("Remove {name}?", entry->name),
       .body = column(
           {ui.text(tr("They stay out for as long as the room is open, or until you let them back in."), kCentredNote),
            ui.toggle("network", tr("Their whole network too"), request_.whole_address)}),
       .buttons = spread({ui.button({"no", [&] { is_done = true; }, Rank::primary}, tr("Cancel")),
                          ui.button({"yes", remove}, tr("Remove"))})});
  return !is_done;
}

bool RemovedPage::run(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  Elements rows;
  for (const wire::Removal& removal : room.roster.removed) {
    const auto readmit = [&] {
      pass.ask(wire::Readmit{removal.id});
      pass.toast(tr("{name} can join again.", removal.name));
    };
    const Element button =
        ui.button({fmt::format("readmit {}", static_cast<std::uint32_t>(removal.id)), readmit}, tr("Let back in"));
    rows.push_back(ui.panel(padded(row({growing(ui.label(removal.name)), button}), {kGap, kTightGap})));
  }
  return show_page(pass, {.id = "removed", .heading = tr("Removed players"), .body = column(rows)}) && !rows.empty();
}

}  // namespace mazechase::view
