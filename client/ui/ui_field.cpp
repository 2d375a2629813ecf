// The text field.
#include <utility>
#include "client/ui/ui.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr float kLabelWidth = 116;
constexpr Vec kCaret{2, 22};

std::string as_shown(std::string_view text, const FieldStyle& style) {
  std::string shown;
  for (const std::string_view character : text::characters(text)) shown += style.secret ? "•" : character;
  return shown;
}

}  // namespace

bool Ui::field(const std::string& label, std::string& text, Box box, const FieldStyle& style, Rank rank) {
  const bool focused = enrol(label, box, rank);
  plate(box, focused);
  Box inside = box.inset(kPadding, 0);
  const float label_width = canvas_.is_wide() ? kLabelWidth : canvas_.width_of(label, kNoteText) + kGap;
  canvas_.text(label, inside.cut_left(label_width), kNote);
  if (focused) edit_field(label, text, inside, style);

  const bool is_composing = focused && !memory_.caret.composing.empty();
  if (text.empty() && !is_composing)
    canvas_.text(style.hint, inside.inset(kTightGap, 0), {kNoteText - 1, kDim.faded(0.55F)});
  if (!focused) {
    canvas_.text(as_shown(text, style), inside);
    return false;
  }
  draw_edited(text, inside, style);
  if (inside.overlaps(canvas_.in_sight())) entry_ = TextEntry{label, text, inside, style};
  const bool is_from_a_pad = event_.button == PadButton::a;
  const bool is_confirmed = confirms_ && is_activated(focused, box);
  wants_keyboard_ = is_confirmed && is_from_a_pad;
  return is_confirmed && !is_from_a_pad;
}

void Ui::edit_field(const std::string& label, std::string& text, Box inside, const FieldStyle& style) {
  Caret& caret = memory_.caret;
  if (std::exchange(memory_.edited, label) != label) {
    caret = {.at = text.size(), .anchor = text.size()};
    memory_.first_shown = 0;
  }
  const bool is_dragged = gesture_.kind == Gesture::Kind::drag && !gesture_.touch && is_under(inside, gesture_.from);
  if (is_clicked(inside) || is_dragged) {
    const std::size_t first = std::min(memory_.first_shown, text.size());
    const auto distance_to = [&](std::size_t stop) {
      const float x =
          stop < first ? -inside.w : canvas_.width_of(as_shown(text.substr(first, stop - first), style), kBodyText);
      return std::abs(inside.x + x - gesture_.at.x);
    };
    const std::vector<std::size_t> stops = caret_stops(text);
    caret.at = *ranges::min_element(stops, std::less<>(), distance_to);
    if (!is_dragged) caret.anchor = caret.at;
    if (!is_dragged && event_.repeat) caret = {.at = text.size(), .anchor = 0};
  }

  const Edit result = edit(text, caret, event_, style.max_characters);
  if (!style.secret) copied_ = result.copied;
  if (result.took_the_key) return ignore_event();
  // Here letters and the space bar are for typing.
  if (event_.kind == Event::Kind::key && event_.key != "Up" && event_.key != "Down") way_ = Way::none;
  confirms_ = confirms_ && event_.key != "Space";
}

// A text that is too long for its box slides, so that the caret stays in sight.
void Ui::draw_edited(const std::string& text, Box inside, const FieldStyle& style) {
  const Caret& caret = memory_.caret;
  std::string line = text;
  line.insert(caret.at, caret.composing);
  const std::size_t caret_at = caret.at + caret.composing.size();
  const auto width = [&](std::size_t from, std::size_t to) {
    return to <= from ? 0 : canvas_.width_of(as_shown(line.substr(from, to - from), style), kBodyText);
  };

  const float room = inside.w - 2 * kCaret.x;
  const std::vector<std::size_t> stops = caret_stops(line);
  const std::size_t wanted = std::min(memory_.first_shown, caret_at);
  const auto suits = [&](std::size_t stop) {
    return width(stop, line.size()) <= room || (stop >= wanted && width(stop, caret_at) <= room);
  };
  const std::size_t first = memory_.first_shown = *ranges::find_if(stops, suits);
  std::size_t last = first;
  for (auto stop = ranges::find(stops, first); stop != stops.end() && width(first, *stop) <= room; ++stop) last = *stop;

  const auto span = [&](std::size_t from, std::size_t to) {
    const float left = width(first, std::min(from, last));
    return Box{inside.x + left, inside.centre().y - kCaret.y / 2, width(first, std::min(to, last)) - left, kCaret.y};
  };
  if (!caret.composing.empty()) {
    canvas_.panel(span(caret.at, caret_at).cut_bottom(kCaret.x), kSky);
  } else if (caret.at != caret.anchor) {
    canvas_.panel(span(caret.start(), caret.end()), kSky.faded(0.4F));
  }
  canvas_.text(as_shown(line.substr(first, last - first), style), inside);
  canvas_.panel(span(caret_at, caret_at).cut_left(kCaret.x), kGold);
}

}  // namespace mazechase::view
