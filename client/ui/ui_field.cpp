// The text field.
#include <utility>
#include "client/ui/ui.hpp"
#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr Extent kFieldWidth{130, 200};
constexpr Vec kCaret{2, 22};

std::string as_shown(std::string_view text, const FieldStyle& style) {
  std::string shown;
  for (const std::string_view character : text::characters(text)) shown += style.secret ? "•" : character;
  return shown;
}

}  // namespace

Element Ui::field(Control control, const std::string& name, std::string& text, const FieldStyle& style) {
  Element inside = drawing({kFieldWidth.least, kCaret.y}, {kFieldWidth.natural, kCaret.y},
                           [=, this, &text](Box box) { place_field(control, name, text, box, style); });
  Outline::Node node{Role::field, control.id, name, as_shown(text, style)};
  const auto ground = [this, control = std::move(control)](Box box) {
    enrol(control.id, box, control.rank, Hover::only_lights);
    plate(control.id, box);
  };
  const Element content = padded(row({label(name, kNote), growing(std::move(inside))}), {kPadding, 4});
  return narrated(std::move(node), on_top_of(ground, at_least_high(content, kThumb)));
}

void Ui::place_field(const Control& control, const std::string& name, std::string& text, Box inside,
                     const FieldStyle& style) {
  const bool focused = memory_.focus == control.id;
  if (focused) edit_field(control.id, text, inside, style);
  const bool is_composing = focused && !memory_.caret.composing.empty();
  if (text.empty() && !is_composing)
    canvas_.paragraph(style.hint, inside.inset(kTightGap, 0), {kNoteText - 1, kDim.faded(0.55F)});
  if (!focused) return canvas_.paragraph(as_shown(text, style), inside);
  draw_edited(text, inside, style);
  if (inside.overlaps(canvas_.in_sight())) entry_ = TextEntry{name, text, inside, style};
  const bool is_from_a_pad = event_.button == PadButton::a;
  if (!confirms_ || !is_activated(focused, inside, false)) return;
  wants_keyboard_ = is_from_a_pad;
  if (!is_from_a_pad) pressed_ = control.on_press;
}

void Ui::edit_field(const std::string& id, std::string& text, Box inside, const FieldStyle& style) {
  Caret& caret = memory_.caret;
  if (std::exchange(memory_.edited, id) != id) {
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
  canvas_.text(as_shown(line.substr(first, last - first), style), inside, {.is_final = true});
  canvas_.panel(span(caret_at, caret_at).cut_left(kCaret.x), kGold);
}

}  // namespace mazechase::view
