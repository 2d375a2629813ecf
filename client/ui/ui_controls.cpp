// The elements that a Ui offers, but for the text field.
#include <memory>
#include "client/ui/drawing/icons.hpp"
#include "client/ui/ui.hpp"

namespace mazechase::view {
namespace {

constexpr float kLabelShrink = 0.8F;
constexpr float kChevronSize = 15;

}  // namespace

Element Ui::text(const std::string& words, TextStyle style) {
  constexpr float kNarrowestInEms = 9;
  if (words.empty()) return {};
  style = canvas_.enlarged(style);
  const bool has_lines = words.find('\n') != std::string::npos;
  const float natural = has_lines ? canvas_.whole().w : canvas_.width_of(words, style.size);
  return {{std::min(natural, kNarrowestInEms * style.size), natural},
          [=, this](float width) {
            const float height = natural <= width + 1 && !has_lines ? style.size * kLineSpacing
                                                                    : canvas_.height_of(words, width, style.size);
            return Extent{height, height};
          },
          [=, this](Box box) {
            if (natural <= box.w + 1 && !has_lines) return void(canvas_.text(words, box, style));
            canvas_.paragraph(words, box, style);
          }};
}

Element Ui::label(const std::string& words, TextStyle style) {
  if (words.empty()) return {};
  // Enlarged text gives way as far as the usual size, before it wraps.
  const float usual = style.size;
  style = canvas_.enlarged(style);
  const float smallest = std::min(usual, std::ceil(style.size * kLabelShrink));
  const auto fitted = [=, this](float width) {
    return text(words,
                {canvas_.size_that_fits(words, width + 1, style.size, smallest), style.colour, style.align, true});
  };
  const float natural = canvas_.width_of(words, style.size);
  return {{std::min(natural, canvas_.width_of(words, smallest)), natural},
          [=](float width) {
            const float height = std::max(fitted(width).height(width).natural, style.size * kLineSpacing);
            return Extent{height, height};
          },
          [=](Box box) { fitted(box.w).place(box); }};
}

Element Ui::narrated(Outline::Node node, Element element) {
  if (element.is_empty()) return {};
  element.place = [this, node = std::move(node), inner = std::move(element.place)](Box box) {
    Outline::Node placed = node;
    placed.box = box;
    canvas_.narrator().group(std::move(placed), [&] { inner(box); });
  };
  return element;
}

Element Ui::heading(const std::string& words, TextStyle style) {
  return narrated({Role::heading}, label(words, style));
}

Element Ui::spoken(Element content, const std::string& words) { return narrated({.name = words}, std::move(content)); }

Element Ui::icon(Figure figure, float size, Colour colour, const std::string& meaning) {
  return drawing({size, size}, [=, this](Box box) {
    canvas_.sprite(figure, box.centre(), size, colour);
    canvas_.narrator().say(meaning, box);
  });
}

Element Ui::panel(Element content, Colour colour) {
  return on_top_of([=, this](Box box) { canvas_.panel(box, colour, kRadius); }, std::move(content));
}

Element Ui::button(Control control, const std::string& words) {
  constexpr float kHalo = 3;
  const auto face = [=, this](Colour ink) { return padded(label(words, {kBodyText, ink, Align::centre}), {kGap, 2}); };
  Element element = at_least_high(face(kInk), kThumb);
  element.width = {std::max(element.width.least, kThumb), element.width.natural + kPadding};
  Outline::Node node{Role::button, control.id, control.name};
  element.place = [=, this, control = std::move(control)](Box box) {
    const bool focused = enrol(control.id, box, control.rank);
    if (focused) canvas_.panel(box.inset(-kHalo, -kHalo), kGold.faded(0.22F), kRadius + kHalo);
    focused ? canvas_.panel(box, kGold, kRadius) : plate(control.id, box);
    const Colour unfocused_ink = control.rank == Rank::primary ? kGold : kInk;
    face(focused ? kNight : unfocused_ink).place(box);
    if (is_activated(focused, box, control.repeats)) pressed_ = control.on_press;
  };
  return narrated(std::move(node), std::move(element));
}

Element Ui::tile(Control control, Element content) {
  return plated(std::move(control), Role::button, std::move(content));
}

Element Ui::plated(Control control, Role role, Element content) {
  Outline::Node node{role, control.id, control.name, {}, control.is_chosen};
  content.width = {std::max(content.width.least, kThumb), std::max(content.width.natural, kThumb)};
  const auto ground = [this, control = std::move(control)](Box box) {
    const bool focused = enrol(control.id, box, control.rank);
    plate(control.id, box);
    if (is_activated(focused, box, control.repeats)) pressed_ = control.on_press;
  };
  return narrated(std::move(node), on_top_of(ground, at_least_high(std::move(content), kThumb)));
}

Element Ui::icon_button(Control control, Figure figure, const std::string& name, Colour colour) {
  return tile(std::move(control), icon(figure, kThumb * 0.4F, colour, name));
}

Element Ui::corner_button(Control control, Figure figure, const std::string& name) {
  Outline::Node node{Role::button, control.id, name};
  const auto draw = [this, figure, control = std::move(control)](Box box) {
    canvas_.panel(box, kCard, kRadius);
    canvas_.sprite(figure, box.centre(), box.h * 0.4F, kDim);
    const bool is_meant = is_clicked(box) || (event_.kind == Event::Kind::control_pressed && event_.text == control.id);
    if (is_activated(is_meant, box, false)) pressed_ = control.on_press;
  };
  return narrated(std::move(node), drawing({kThumb, kThumb}, draw));
}

Element Ui::named_value(const std::string& name, Element value) {
  value.growth = name.empty() ? 1 : value.growth;
  return at_least_high(padded(row({growing(label(name, kNote), 4), std::move(value)}, kTightGap), {kPadding, 4}),
                       kThumb);
}

Element Ui::choice(const std::string& id, const std::string& name, const std::string& value,
                   std::function<void(int)> on_step, Rank rank) {
  // So that the arrows stay under the finger as the value changes.
  constexpr Extent kValueWidth{110, 170};
  Element shown = padded(label(value, {kBodyText, kInk, Align::centre}), {kChevronSize + 3, 0});
  shown.width = {std::max(shown.width.least, kValueWidth.least), std::max(shown.width.natural, kValueWidth.natural)};
  if (!on_step) return spoken(panel(named_value(name, shown)));

  const auto arrows = std::make_shared<Box>();
  Element element = named_value(name, on_top_of([arrows](Box box) { *arrows = box; }, shown));
  element.place = [=, this, content = std::move(element.place), on_step = std::move(on_step)](Box box) {
    const bool focused = enrol(id, box, rank);
    plate(id, box);
    content(box);
    for (const Way way : {Way::left, Way::right}) {
      const Vec at = arrows->centre() + vec_of(way) * (arrows->w / 2 - kTightGap);
      canvas_.sprite(pointing(shapes::chevron, way), at, kChevronSize, focused ? kGold : kDim);
    }
    const int clicked_step = is_clicked(box) && std::abs(gesture_.at.x - arrows->x) < arrows->w / 3 ? -1 : 1;
    const int step = is_activated(focused, box, true) ? clicked_step : take_step(focused);
    if (step != 0) pressed_ = [=] { on_step(step); };
  };
  return narrated({Role::choice, id, name, value}, std::move(element));
}

Element Ui::toggle(const std::string& id, const std::string& name, bool value, std::function<void(bool)> on_change) {
  constexpr Vec kTrack{46, 24};
  constexpr float kKnob = 18;
  const std::function<void()> flip = [=, on_change = std::move(on_change)] { on_change(!value); };
  const Element track = drawing(kTrack, [=, this](Box box) {
    canvas_.panel(box.middle(kTrack.x, kTrack.y), value ? kGood : kRule, kTrack.y / 2);
    const Vec knob = box.centre() + vec_of(value ? Way::right : Way::left) * ((kTrack.x - kTrack.y) / 2);
    canvas_.sprite({}, knob, kKnob, value ? kNight : kDim);
    if (take_step(memory_.focus == id) != 0) pressed_ = flip;
  });
  return plated({.id = id, .on_press = flip, .is_chosen = value}, Role::toggle,
                padded(row({growing(text(name, kNote)), track}, kTightGap), {kPadding, 4}));
}

Element Ui::toggle(const std::string& id, const std::string& name, bool& value) {
  return toggle(id, name, value, [&value](bool now) { value = now; });
}

}  // namespace mazechase::view
