// Reliable, ordered messages over datagrams. It is small and slow on purpose: snapshots and presses never use it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/link/round_trip.hpp"

namespace mazechase::wire {

inline constexpr std::size_t kMaxRequestBytes = 2048;
inline constexpr std::size_t kMaxNoticeBytes = std::size_t{64} * 1024;

inline constexpr std::size_t kMaxFragmentBytes = 1024;

struct Fragment {
  std::uint32_t number = 0;
  std::string_view data;
  bool more = false;
};

class Channel {
 public:
  static constexpr std::uint32_t kWindow = 8;  // fragments on their way at once
  static constexpr std::size_t kMaxQueuedFragments = 80;

  explicit Channel(std::size_t max_incoming_bytes) : max_incoming_bytes_(max_incoming_bytes) {}

  // False, with nothing queued, when the queue is full.
  bool send(std::string_view message);
  [[nodiscard]] bool is_idle() const { return outgoing_.empty(); }
  [[nodiscard]] std::size_t queued() const { return outgoing_.size(); }

  // A fragment that is new or overdue. Its data is valid until the next call of any other member.
  std::optional<Fragment> next_due(Time now, const RoundTrip& round_trip);

  // False for an acknowledgement of what was never sent.
  bool acknowledge(std::uint32_t fragments_received);

  // Appends the messages that the fragment completes. False if one grows past the limit.
  bool receive(const Fragment& fragment, std::vector<std::string>& messages);

  // What to acknowledge, once for each time that a fragment has come.
  std::optional<std::uint32_t> take_acknowledgement();
  [[nodiscard]] bool owes_acknowledgement() const { return owes_acknowledgement_; }

 private:
  struct Piece {
    std::uint32_t number = 0;
    std::string data;
    bool more = false;
    std::optional<Time> sent;
  };

  std::vector<Piece> outgoing_;
  std::uint32_t acknowledged_ = 0;
  std::uint32_t received_ = 0;
  bool owes_acknowledgement_ = false;
  std::size_t max_incoming_bytes_;
  std::vector<Piece> early_;  // came before their turn
  std::string partial_;
};

}  // namespace mazechase::wire
