#include "client/screens/removal.hpp"

#include <fmt/format.h>

#include "client/screens/frames.hpp"

namespace mazechase::view {

bool RemovalDialog::run(Pass& pass, const Stay& stay) {
  constexpr const char* kEffect = "They stay out for as long as the room is open, or until you let them back in.";
  // The seat may have changed hands meanwhile.
  const wire::RosterEntry* const entry = stay.entry_of(request_.seat);
  if (entry == nullptr || entry->name != name_) return false;

  draw_backdrop(pass.canvas);
  const float width = dialog_width(pass.canvas, 460);
  const float height = pass.canvas.height_of(kEffect, width, kNoteText) + kPadding + 2 * kRowHeight + kGap;
  Box area = dialog(pass.canvas, fmt::format("Remove {}?", name_), {width, height});
  const Box buttons = area.cut_bottom(kRowHeight, kGap);
  pass.ui.toggle("Their whole network too", request_.whole_address, area.cut_bottom(kRowHeight));
  pass.canvas.paragraph(kEffect, area, kCentredNote);

  const bool goes_back = pass.ui.button("Cancel", buttons.column(0, 2), Rank::primary) || pass.event.is_back();
  // Not by the second tap of two on the cross, which may have lain just here.
  const bool removes = pass.ui.button("Remove", buttons.column(1, 2)) && !pass.event.repeat;
  if (removes) stay.request(request_);
  return !goes_back && !removes;
}

bool removed_button(Pass& pass, const Stay& stay, Box box) {
  return pass.ui.button(fmt::format("Removed: {}", stay.roster.removed.size()), box);
}

bool run_removed_page(Pass& pass, const Stay& stay) {
  constexpr float kWidth = 560;
  constexpr float kReadmitWidth = 150;
  const InnerPage inner = inner_page(pass, "Removed players", kWidth);
  pass.ui.scrolling("removed", inner.column, [&](Box& area) {
    for (const wire::Removal& removal : stay.roster.removed) {
      Box row = area.cut_top(kRowHeight, kGap);
      pass.canvas.panel(row, kCard, kRadius);
      const std::string label = fmt::format("Let back in##{}", static_cast<std::uint32_t>(removal.id));
      if (pass.ui.button(label, row.cut_right(kReadmitWidth)) && !pass.event.repeat) {
        stay.request(wire::Readmit{removal.id});
        pass.toast(removal.name + " can join again.");
      }
      pass.canvas.text(removal.name, row.inset(kPadding, 0));
    }
  });
  return !inner.goes_back && !stay.roster.removed.empty();
}

}  // namespace mazechase::view
