// What Agones asks of a game server, told to its sidecar over HTTP.
#pragma once

#include <map>
#include <thread>

#include "server/core/ports.hpp"
#include "server/http/room_counter.hpp"
#include "server/service/report.hpp"

namespace mazechase::server {

// Works out what the sidecar has yet to be told. It has no clock and no socket; a call that fails is made again later.
class AgonesLink {
 public:
  // Returns the reply's status, or 0 if there was none.
  using Call = std::function<int(const std::string& method, const std::string& target, const std::string& body,
                                 std::string& reply)>;

  AgonesLink(Call call, wire::Duration empty_limit, Journal& journal)
      : call_(std::move(call)), empty_limit_(empty_limit), journal_(journal), counter_(empty_limit) {}

  // True once the sidecar has taken the request to shut down.
  bool update(const Report& report, wire::Time now);

  // The node's ports that lead to the Fleet's ports "game" and "page", once they are known.
  struct Ports {
    std::optional<std::uint16_t> game;
    std::optional<std::uint16_t> page;

    bool operator==(const Ports&) const = default;
  };
  [[nodiscard]] const Ports& ports() const { return ports_; }

 private:
  bool tell(const std::string& method, const std::string& target, const std::string& body = "{}");
  void look_at_game_server(wire::Time now);
  void keep_count(const CoreStatus& core, wire::Time now);

  Call call_;
  wire::Duration empty_limit_;
  Journal& journal_;
  RoomCounter counter_;
  bool ready_ = false;
  bool allocated_ = false;
  bool was_used_ = false;
  bool shutting_down_ = false;
  std::optional<wire::Time> last_health_;
  std::optional<wire::Time> last_look_;
  std::optional<wire::Time> last_occupied_;
  std::string last_allocation_;
  std::uint64_t rooms_opened_ = 0;
  Ports ports_;
  std::map<std::string, int> last_status_;  // by target, so that a lasting failure is logged once
};

// Runs a link on a thread of its own.
class AgonesThread {
 public:
  AgonesThread(std::uint16_t sidecar_port, wire::Duration empty_limit, Control& control, Journal& journal);

 private:
  std::jthread thread_;
};

}  // namespace mazechase::server
