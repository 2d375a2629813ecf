#include "server/store/background_archive.hpp"

#include <utility>

#include "common/base/overloaded.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

// Writes are gathered for this long, so that the thread is not woken for each room's every second.
constexpr auto kGatherFor = 250ms;
constexpr auto kLookInterval = 2s;  // for a database that is back, or gone, and a disk that has filled up
constexpr auto kLastChores = 400ms;
constexpr wire::Rate kLogRate{2s, 20};

}  // namespace

BackgroundArchive::BackgroundArchive(std::unique_ptr<Disk> disk, Journal& journal, std::size_t max_queued_bytes)
    : disk_(std::move(disk)), journal_(journal), max_queued_bytes_(max_queued_bytes), thread_([this] { work(); }) {}

BackgroundArchive::~BackgroundArchive() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

Archive::Ticket BackgroundArchive::open(const MatchLabel& label) {
  Ticket ticket = new_ticket(label, os::seconds_since_1970(), entropy_);
  if (has_room(ticket)) {
    enqueue({ticket, label});
  } else {
    overflowed_[ticket.name] = true;
  }
  return ticket;
}

void BackgroundArchive::append(const Ticket& ticket, std::string bytes) {
  if (has_room(ticket)) enqueue({ticket, std::move(bytes)});
}

// Always queued if the start was: that is one job for each match, and lets the writer forget it.
void BackgroundArchive::close(const Ticket& ticket, MatchOutcome outcome) {
  const auto overflow = overflowed_.extract(ticket.name);
  if (overflow.empty() || !overflow.mapped())
    enqueue({ticket, overflow.empty() ? std::optional(std::move(outcome)) : std::nullopt});
}

bool BackgroundArchive::has_room(const Ticket& ticket) {
  if (overflowed_.contains(ticket.name)) return false;
  if (queued_bytes_ < max_queued_bytes_) return true;
  overflowed_.emplace(ticket.name, false);
  report("the rest of a replay, and its scores", ticket.name,
         "the disk is too slow or full, and so is the queue for it");
  return false;
}

std::size_t BackgroundArchive::weight_of(const Job& job) {
  const auto* const bytes = std::get_if<std::string>(&job.work);
  return sizeof job + job.ticket.name.size() + (bytes != nullptr ? bytes->size() : 0);
}

void BackgroundArchive::enqueue(Job job) {
  queued_bytes_ += weight_of(job);
  const auto* const outcome = std::get_if<std::optional<MatchOutcome>>(&job.work);
  const bool has_scores = outcome != nullptr && *outcome && !(*outcome)->scores.empty();
  std::unique_lock lock(mutex_);
  const bool wake = queue_.empty() || has_scores;
  urgent_ = urgent_ || has_scores;
  queue_.push_back(std::move(job));
  lock.unlock();
  if (wake) wake_.notify_one();
}

// Live replays always come first. The bookkeeping gets one short step between two batches of them.
void BackgroundArchive::work() {
  std::vector<Job> jobs;
  bool has_chores = true;
  for (bool stops = false; !stops;) {
    {
      std::unique_lock lock(mutex_);
      if (!has_chores && wake_.wait_for(lock, kLookInterval, [&] { return stopping_ || !queue_.empty(); }))
        wake_.wait_for(lock, kGatherFor, [&] { return stopping_ || urgent_; });
      stops = stopping_;
      urgent_ = false;
      jobs.swap(queue_);
    }
    for (Job& job : jobs) take(std::move(job));
    retry_stalled(stops ? Chance::last : Chance::one_of_many);
    jobs.clear();
    if (!stops) has_chores = tend();
  }
  park();
  // From here on nothing is at stake: the next start does what is left.
  for (const wire::Time end = os::now() + kLastChores; os::now() < end && tend();) continue;
}

// True if there is more to do at once.
bool BackgroundArchive::tend() try {
  const bool has_more = disk_->tend();
  if (!has_more && !std::exchange(trouble_, {}).empty()) journal_.info("database_recovered");
  return has_more;
} catch (const std::exception& error) {
  if (std::exchange(trouble_, error.what()) != error.what()) {
    ++errors_;
    journal_.write(Journal::Level::error, "database_unavailable",
                   {{"why", error.what()}, {"meanwhile", "scores wait"}});
  }
  park();
  return false;
}

void BackgroundArchive::park() try { disk_->park(); } catch (const std::exception& error) {
  report("the scores that wait for the database", {}, error.what());
}

void BackgroundArchive::take(Job job) {
  if (!stalled_.contains(job.ticket.name) && perform(job, Chance::one_of_many)) return;
  stalled_[job.ticket.name].push_back(std::move(job));
}

void BackgroundArchive::retry_stalled(Chance chance) {
  for (auto replay = stalled_.begin(); replay != stalled_.end();) {
    std::deque<Job>& jobs = replay->second;
    while (!jobs.empty() && perform(jobs.front(), chance)) jobs.pop_front();
    replay = jobs.empty() ? stalled_.erase(replay) : std::next(replay);
  }
}

// False if it is to be tried again.
bool BackgroundArchive::perform(const Job& job, Chance chance) {
  const std::string& name = job.ticket.name;
  try {
    write(job);
  } catch (const std::exception& error) {
    const bool is_bytes = std::holds_alternative<std::string>(job.work);
    if (is_bytes && os::may_pass(error) && chance != Chance::last) {
      if (!stalled_.contains(name)) report("a replay and its scores, for now: they wait in memory", name, error.what());
      return false;
    }
    if (is_bytes) failed_.insert(name);
    report(is_bytes ? "the rest of a replay, and its scores" : "a match's scores", name, error.what());
  }
  queued_bytes_ -= weight_of(job);
  return true;
}

void BackgroundArchive::write(const Job& job) {
  const std::string& name = job.ticket.name;
  std::visit(Overloaded{
                 [&](const MatchLabel& label) { disk_->open(job.ticket, label); },
                 [&](const std::string& bytes) {
                   if (!failed_.contains(name)) disk_->append(name, bytes);
                 },
                 [&](const std::optional<MatchOutcome>& outcome) {
                   disk_->close(name, failed_.erase(name) == 0 ? outcome : std::nullopt);
                 },
             },
             job.work);
}

void BackgroundArchive::report(std::string_view what, const std::string& name, std::string_view why) {
  ++errors_;
  const std::scoped_lock lock(mutex_);
  if (!log_lines_.spend(kLogRate, os::now())) return;
  journal_.write(Journal::Level::error, "not_saved", {{"what", what}, {"replay", name}, {"why", why}});
}

}  // namespace mazechase::server
