#include "server/core/room/seats/ban_list.hpp"

#include "common/base/ranges.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

bool share_a_name(const Visitor& one, const Visitor& other) {
  const auto look_of = [](const std::string& name) { return text::appearance(name, text::Case::ignored); };
  return ranges::any_of(one.names, [&](const std::string& name) {
    return !name.empty() && ranges::find(other.names, look_of(name), look_of) != other.names.end();
  });
}

bool applies(const BanList::Ban& ban, const Visitor& visitor, wire::Intent intent) {
  const Visitor& player = ban.player;
  if (visitor.token == player.token) return true;
  if (ban.seated.contains(visitor.token)) return false;
  if (player.device && visitor.device == player.device) return true;
  if (ban.watching.contains(visitor.token)) return intent != wire::Intent::watch;
  return visitor.origin == player.origin && (ban.whole_address || share_a_name(visitor, player));
}

}  // namespace

bool BanList::Ban::may_be(const Visitor& watcher) const {
  const bool is_on_another_device = player.device && watcher.device && player.device != watcher.device;
  return watcher.origin == player.origin && (whole_address || !is_on_another_device);
}

void BanList::add(Ban ban) {
  bans_.emplace_back(wire::RemovalId{++added_}, std::move(ban));
  roster_version_.raise();
}

void BanList::lift(wire::RemovalId id) {
  if (std::erase_if(bans_, [&](const auto& entry) { return entry.first == id; }) > 0) roster_version_.raise();
}

bool BanList::keeps_out(const Visitor& visitor, wire::Intent intent) const {
  return ranges::any_of(bans_, [&](const auto& entry) { return applies(entry.second, visitor, intent); });
}

std::vector<wire::Removal> BanList::latest() const {
  std::vector<wire::Removal> removals;
  for (auto ban = bans_.rbegin(); ban != bans_.rend() && removals.size() < wire::kMaxListedRemovals; ++ban)
    removals.push_back({ban->first, ban->second.player.names.front()});
  return removals;
}

}  // namespace mazechase::server
