#include "common/net/outside/tunnel_log.hpp"

#include <fmt/format.h>

#include <regex>
#include <utility>

#include "common/text/text.hpp"

namespace mazechase::net {

void TunnelLog::follow(const std::optional<std::string>& output, wire::Time now) {
  constexpr std::size_t kLongestLine = 1000;
  if (opening_.state == wire::Opening::State::failed) return;
  for (const char letter : output.value_or("\n")) {
    if (letter == '\n') {
      read_line(std::exchange(unfinished_line_, {}), now);
    } else if (unfinished_line_.size() < kLongestLine) {
      unfinished_line_ += letter;
    }
  }
  if (!output) return fail(msg("The program cloudflared has stopped."));
  if (opening_.state == wire::Opening::State::asking && now - waiting_since_ > kPatience)
    fail(msg("The tunnel cannot reach Cloudflare. A firewall may be blocking port 7844."));
}

// A line is "TIME LEVEL MESSAGE", except for the one that it ends with after an error.
void TunnelLog::read_line(const std::string& line, wire::Time now) {
  using State = wire::Opening::State;
  constexpr std::uint16_t kHttpsPort = 443;
  constexpr std::size_t kLongestComplaint = 160;
  static const std::regex kEntry(R"(\S+ (DBG|INF|WRN|ERR|FTL) (.*)\r?)");
  // Only the address in its box: the service that hands them out has such a name too.
  static const std::regex kAddress(R"(\| +https://([a-z0-9-]{1,63}\.trycloudflare\.com) +\|)");
  static const std::regex kLoss("(Unregistered tunnel connection|Retrying connection in|Connection terminated).*");

  std::smatch entry;
  const bool is_an_entry = std::regex_match(line, entry, kEntry);
  const std::string message = text::clean_sentence(is_an_entry ? entry.str(2) : line);
  if (!message.empty() && (!is_an_entry || entry[1] == "ERR" || entry[1] == "FTL"))
    complaint_ = text::clean_line(message, kLongestComplaint, kLongestComplaint);

  std::smatch address;
  const bool has_an_address = std::regex_match(message, address, kAddress);
  if (has_an_address) {
    opening_.host = address[1];
    opening_.tcp_port = kHttpsPort;
  }
  // The address comes before the tunnel works.
  if (opening_.state == State::open && (has_an_address || std::regex_match(message, kLoss))) {
    opening_.state = State::asking;
    waiting_since_ = now;
  } else if (message.starts_with("Registered tunnel connection") && !opening_.host.empty()) {
    opening_.state = State::open;
    complaint_.clear();
  }
}

void TunnelLog::fail(const Message& sentence) {
  opening_ = {.state = wire::Opening::State::failed,
              .trouble = complaint_.empty() ? sentence : sentences(sentence, msg("It said: {complaint}", complaint_)),
              .way = wire::Opening::Way::tunnel};
}

}  // namespace mazechase::net
