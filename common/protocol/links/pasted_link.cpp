#include "common/protocol/links/pasted_link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <cctype>

#include "common/protocol/links/room_name.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::wire {
namespace {

constexpr auto kNotFound = std::string::npos;
constexpr std::size_t kEscapeLength = 3;

// A browser escapes these by itself, so an escape does not show that the link's maker meant one.
std::string without_browsers_escapes(std::string_view raw) {
  std::string plain;
  while (!raw.empty()) {
    const std::string byte = raw.starts_with('%') ? from_hex(raw.substr(1, 2)) : "";
    const bool is_browsers =
        !byte.empty() && (static_cast<unsigned char>(byte[0]) >= 0x80 || byte.find_first_of("\"<>`|") != kNotFound);
    plain += is_browsers ? byte[0] : raw[0];
    raw.remove_prefix(is_browsers ? kEscapeLength : 1);
  }
  return plain;
}

// In Chinese and Japanese the sentence goes on after such a mark, with no space.
bool is_wide_mark(std::string_view character) {
  const char32_t code = text::code_points(character).front();
  return text::is_mark(character) && ((code >= 0x3000 && code <= 0x303f) || (code >= 0xff00 && code <= 0xff65));
}

// What stands before a last slash was meant as it is.
std::string without_litter(std::string_view raw) {
  std::string part = without_browsers_escapes(raw);
  const std::size_t word = text::without_trailing_marks(part).size();
  if (part.find('/', word) != kNotFound) return part.substr(0, part.rfind('/') + 1);
  part.resize(word);

  const std::size_t start = part.rfind('/') + 1;
  for (const std::string_view character : text::characters(std::string_view(part).substr(start))) {
    if (character.size() == 1) continue;
    const auto before = static_cast<std::size_t>(character.data() - part.data());
    if (before > start && is_wide_mark(character)) return part.substr(0, before);
    break;  // a name in another script may have such marks of its own
  }
  return part;
}

std::string with_its_hash(std::string_view target) {
  const std::string_view path_and_query = target.substr(0, target.find('#'));
  for (std::size_t at = 0; at < path_and_query.size(); ++at) {
    for (const std::string_view hash : {"%23", "%2523", "%252523"}) {
      if (!path_and_query.substr(at).starts_with(hash)) continue;
      const std::string_view head = path_and_query.substr(0, at);
      const std::string_view tail = path_and_query.substr(at + hash.size());
      const std::string before = text::url_unescaped(head);
      const std::string after = text::url_unescaped(tail.substr(0, tail.find_first_of("?&")));
      const bool begins_a_name =
          before == "/" || before.ends_with("/play/") || before.ends_with("/watch/") || before.ends_with("/screen/");
      // As in a player's tag, name=Ann#1234; and a password that is given as a parameter is whole as it is.
      const bool is_a_value =
          head.find('?') != kNotFound && (text::whole_number<unsigned>(after) || head.find("password=") != kNotFound);
      if (!begins_a_name && !is_a_value && begins_a_secret(before, after)) return fmt::format("{}#{}", head, tail);
    }
  }
  return std::string(target);
}

// Cuts off and returns whatever reads as ?key=value or &key=value.
std::string take_parameters(std::string& part) {
  constexpr std::string_view kKeyLetters = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  const std::string lower = text::lower_case(part);
  for (auto at = lower.find_first_of("?&"); at != kNotFound; at = lower.find_first_of("?&", at + 1)) {
    const std::size_t end = lower.find_first_not_of(kKeyLetters, at + 1);
    if (end == kNotFound || end == at + 1 || lower[end] != '=') continue;
    std::string parameters = '&' + part.substr(at + 1);
    part.resize(at);
    return parameters;
  }
  return {};
}

// Cuts off that mark and returns what follows it.
std::string take_after(char mark, std::string& text) {
  const std::size_t at = text.find(mark);
  if (at == kNotFound) return {};
  std::string rest = text.substr(at + 1);
  text.resize(at);
  return rest;
}

}  // namespace

std::string link_in(std::string_view pasted) {
  constexpr std::size_t kLongestLink = 2048;
  constexpr std::string_view kAfterScheme = "://";
  std::string line = text::clean_line(pasted, kLongestLink, kLongestLink);
  std::size_t start = line.find(kAfterScheme);
  if (start == kNotFound || line.find('/') < start) return line;
  while (start > 0 && std::isalpha(static_cast<unsigned char>(line[start - 1])) != 0) --start;
  line.erase(0, start);
  line.resize(std::min({line.size(), line.find_first_of("<>\"`|"), line.find("]("), line.find("[/")}));
  line.erase(line.find_last_not_of(")'.,;") + 1);

  const std::size_t host = line.find(kAfterScheme) + kAfterScheme.size();
  const std::size_t target = line.find_first_of("/?#", host);
  if (target != kNotFound) return line[target] == '/' ? line : line.insert(target, "/");
  const std::size_t word = std::max(host, text::without_trailing_marks(line).size());
  const bool ends_in_ipv6 = line.compare(host, 1, "[") == 0 && line.compare(word, 1, "]") == 0;
  return line.substr(0, ends_in_ipv6 ? word + 1 : word);
}

std::string target_as_sent(std::string_view target) {
  std::string path = with_its_hash(target);
  std::string fragment = take_after('#', path);
  std::string query = take_after('?', path);
  query += take_parameters(path) + take_parameters(fragment);
  fragment = without_litter(fragment);
  fragment.erase(fragment.find_last_not_of('/') + 1);
  return without_litter(path) + (query.empty() ? "" : '?' + query) + (fragment.empty() ? "" : '#' + fragment);
}

std::string escaped_for_a_link(std::string_view part) {
  std::string escaped = text::url_escaped(part);
  // Or a name with %23 in it would read as a # that was escaped twice on its way.
  boost::algorithm::replace_all(escaped, "%252", "%25%32");
  // Escaping leaves these three alone, and a chat would take them for its own.
  if (!escaped.empty() && escaped.find_first_of("._~", escaped.size() - 1) != kNotFound)
    escaped = fmt::format("{}%{:02X}", escaped.substr(0, escaped.size() - 1), static_cast<int>(escaped.back()));
  return without_litter(escaped) == without_browsers_escapes(escaped) ? escaped : escaped + '/';
}

}  // namespace mazechase::wire
