#include "server/http/admin.hpp"

#include "common/base/input_error.hpp"
#include "common/text/text.hpp"
#include "server/core/core.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {
namespace {

AdminOutcome keep_ban(const wire::Host& host, Ban ban, const StorageConfig& storage) try {
  save_ban(storage, host, ban);
  return {};
} catch (const InputError& error) {
  return {200, std::string("Done, but only until the server restarts: ") + error.what()};
}

}  // namespace

AdminOutcome run_admin_action(std::string_view action, const text::UrlTarget& request, Control& control,
                              const StorageConfig& storage) {
  const auto run = [&](std::function<bool(Core&)> work, int status_if_not, const std::string& why_not) {
    const std::optional<bool> done = control.command(std::move(work));
    if (!done) return AdminOutcome{503, "The server is not ticking."};
    return *done ? AdminOutcome{} : AdminOutcome{status_if_not, why_not};
  };
  if (action == "kick") {
    const auto id = text::whole_number<std::uint32_t>(request.parameter("client"));
    if (!id) return {400, "Give ?client=ID, from /api/rooms."};
    return run([id = *id](Core& core) { return core.kick(wire::SessionId{id}); }, 404, "There is no such client.");
  }
  if (action == "ban" || action == "unban") {
    const auto host = wire::parse_host(request.parameter("address"));
    if (!host) return {400, "Give ?address=IP, from /api/rooms."};
    const Ban ban = action == "ban" ? Ban::imposed : Ban::lifted;
    const AdminOutcome outcome =
        ban == Ban::imposed ? run([&](Core& core) { return core.ban(*host); }, 409, "The list of bans is full.")
                            : run([&](Core& core) { return core.unban(*host); }, 404, "That address is not banned.");
    return outcome.status == 200 ? keep_ban(*host, ban, storage) : outcome;
  }
  if (action == "close") {
    return run([room = request.parameter("room")](Core& core) { return core.close_room(room); }, 404,
               "There is no such room; give ?room=NAME.");
  }
  const auto run_for_sure = [&](const std::function<void(Core&)>& work) {
    const auto succeed = [&](Core& core) {
      work(core);
      return true;
    };
    return run(succeed, 500, {});
  };
  if (action == "drain") return run_for_sure(&Core::drain);
  if (action == "resume") return run_for_sure(&Core::resume);
  if (action == "announce") {
    const std::string typed = request.parameter("text");
    const std::string words = text::clean_sentence(typed);
    if (words.empty()) return {400, "Give ?text=WORDS."};
    const bool may_be_cut = typed.size() > text::kMaxSentenceBytes;
    if (may_be_cut || text::characters(words).size() > kLongestAnnouncement)
      return {400, fmt::format("An announcement has at most {} characters.", kLongestAnnouncement)};
    return run_for_sure([&](Core& core) { core.announce(words); });
  }
  return {404, "The admin actions are kick, ban, unban, close, drain, resume and announce."};
}

std::optional<std::vector<std::string>> banned_addresses(Control& control) {
  std::vector<std::string> addresses;
  const auto list = [&](Core& core) {
    for (const wire::Host& host : core.bans()) addresses.push_back(wire::to_string(host));
    return true;
  };
  if (!control.command(list)) return std::nullopt;
  return addresses;
}

}  // namespace mazechase::server
