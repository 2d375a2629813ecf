#include "common/link/channel.hpp"

#include <utility>

#include "common/base/ranges.hpp"

namespace mazechase::wire {

bool Channel::send(std::string_view message) {
  if (outgoing_.size() + message.size() / kMaxFragmentBytes >= kMaxQueuedFragments) return false;
  do {
    const std::string_view data = message.substr(0, kMaxFragmentBytes);
    message.remove_prefix(data.size());
    const auto number = static_cast<std::uint32_t>(acknowledged_ + outgoing_.size());
    outgoing_.push_back({number, std::string(data), !message.empty(), std::nullopt});
  } while (!message.empty());
  return true;
}

std::optional<Fragment> Channel::next_due(Time now, const RoundTrip& round_trip) {
  for (std::size_t i = 0; i < std::min<std::size_t>(outgoing_.size(), kWindow); ++i) {
    Piece& piece = outgoing_[i];
    if (piece.sent && now - *piece.sent < round_trip.resend_after()) continue;
    piece.sent = now;
    return Fragment{piece.number, piece.data, piece.more};
  }
  return std::nullopt;
}

bool Channel::acknowledge(std::uint32_t fragments_received) {
  if (fragments_received <= acknowledged_) return true;
  const std::uint32_t news = fragments_received - acknowledged_;
  if (news > outgoing_.size() || !outgoing_[news - 1].sent) return false;
  outgoing_.erase(outgoing_.begin(), outgoing_.begin() + news);
  acknowledged_ = fragments_received;
  return true;
}

bool Channel::receive(const Fragment& fragment, std::vector<std::string>& messages) {
  owes_acknowledgement_ = true;
  const auto find = [&](std::uint32_t number) { return ranges::find(early_, number, &Piece::number); };
  if (fragment.number - received_ >= kWindow || find(fragment.number) != early_.end()) return true;
  early_.push_back({fragment.number, std::string(fragment.data), fragment.more, std::nullopt});

  for (auto next = find(received_); next != early_.end(); next = find(++received_)) {
    if (partial_.size() + next->data.size() > max_incoming_bytes_) return false;
    partial_ += next->data;
    if (!next->more) messages.push_back(std::exchange(partial_, {}));
    early_.erase(next);
  }
  return true;
}

std::optional<std::uint32_t> Channel::take_acknowledgement() {
  if (!owes_acknowledgement_) return std::nullopt;
  owes_acknowledgement_ = false;
  return received_;
}

}  // namespace mazechase::wire
