#include "client/ui/text_editing.hpp"

#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

using Kind = Event::Kind;

enum class Reach : bool { character, word };

std::size_t stop_before(const std::string& text, std::size_t place, Reach reach) {
  std::size_t found = 0;
  for (const std::size_t stop : caret_stops(text)) {
    const bool starts_a_word = stop > 0 && text[stop - 1] == ' ' && text[stop] != ' ';
    if (stop < place && (reach == Reach::character || starts_a_word)) found = stop;
  }
  return found;
}

std::size_t stop_after(const std::string& text, std::size_t place, Reach reach) {
  for (const std::size_t stop : caret_stops(text)) {
    const bool ends_a_word = stop > 0 && text[stop - 1] != ' ' && text[stop] == ' ';
    if (stop > place && (reach == Reach::character || ends_a_word)) return stop;
  }
  return text.size();
}

// The first stop that is not before it. An edit can join two characters into one.
std::size_t on_a_stop(const std::string& text, std::size_t place) {
  return place == 0 ? 0 : stop_after(text, place - 1, Reach::character);
}

void erase_selection(std::string& text, Caret& caret) {
  text.erase(caret.start(), caret.end() - caret.start());
  caret.at = caret.anchor = caret.start();
}

void insert(std::string& text, Caret& caret, const Event& event, std::size_t max_characters) {
  const std::size_t max_bytes = 4 * max_characters;
  // A space that was just typed may yet be followed by a word.
  const bool keeps_space = event.text.ends_with(' ') && (event.kind == Kind::field_text || event.text == " ");
  const std::string added = text::clean_line(event.text, max_characters, max_bytes) + (keeps_space ? " " : "");
  if (added.empty() && event.kind == Kind::text) return;
  erase_selection(text, caret);
  for (const std::string_view character : text::characters(added)) {
    std::string longer = text;
    longer.insert(caret.at, character);
    if (text::characters(longer).size() > max_characters || longer.size() > max_bytes) break;
    text = longer;
    caret.at = caret.anchor = caret.at + character.size();
  }
}

std::optional<std::size_t> destination_of(const std::string& text, const Caret& caret, const Event& event) {
  const Reach reach = event.control ? Reach::word : Reach::character;
  const bool drops_selection = caret.at != caret.anchor && !event.shift;
  if (event.key == "Left") return drops_selection ? caret.start() : stop_before(text, caret.at, reach);
  if (event.key == "Right") return drops_selection ? caret.end() : stop_after(text, caret.at, reach);
  if (event.key == "Home") return 0;
  if (event.key == "End") return text.size();
  return std::nullopt;
}

Edit press(std::string& text, Caret& caret, const Event& event) {
  const Reach reach = event.control ? Reach::word : Reach::character;
  const bool cuts = event.is_shortcut("X") || (event.key == "Delete" && event.shift);
  Edit result{.took_the_key = true};
  if (const auto destination = destination_of(text, caret, event)) {
    caret.at = *destination;
    if (!event.shift) caret.anchor = caret.at;
  } else if (event.is_shortcut("A")) {
    caret = {.at = text.size(), .anchor = 0};
  } else if (cuts || event.is_shortcut("C") || event.is_shortcut("Insert")) {
    result.copied = text.substr(caret.start(), caret.end() - caret.start());
    if (cuts) erase_selection(text, caret);
  } else if (event.key == "Backspace" || event.key == "Delete") {
    if (caret.at == caret.anchor)
      caret.anchor = event.key == "Delete" ? stop_after(text, caret.at, reach) : stop_before(text, caret.at, reach);
    erase_selection(text, caret);
  } else {
    result.took_the_key = false;
  }
  return result;
}

}  // namespace

std::vector<std::size_t> caret_stops(std::string_view text) {
  std::vector<std::size_t> stops{0};
  for (const std::string_view character : text::characters(text)) stops.push_back(stops.back() + character.size());
  return stops;
}

Edit edit(std::string& text, Caret& caret, const Event& event, std::size_t max_characters) {
  caret.at = on_a_stop(text, caret.at);
  caret.anchor = on_a_stop(text, caret.anchor);
  Edit result;
  if (event.kind == Kind::composition) {
    caret.composing = text::clean_line(event.text, max_characters, 4 * max_characters);
  } else if (event.kind == Kind::text || event.kind == Kind::field_text) {
    if (event.kind == Kind::field_text) caret = {.at = text.size(), .anchor = 0};
    caret.composing.clear();
    insert(text, caret, event, max_characters);
  } else if (event.kind == Kind::key) {
    // In the middle of a word the keys are the input method's.
    result = caret.composing.empty() ? press(text, caret, event) : Edit{.took_the_key = true};
  }
  caret.at = on_a_stop(text, caret.at);
  caret.anchor = on_a_stop(text, caret.anchor);
  return result;
}

}  // namespace mazechase::view
