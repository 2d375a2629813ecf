#include "server/http/metrics.hpp"

#include <prometheus/metric_family.h>
#include <prometheus/text_serializer.h>

namespace mazechase::server {
namespace {

using prometheus::ClientMetric;
using prometheus::MetricType;

class Families {
 public:
  Families& open(const std::string& name, const std::string& help, MetricType type) {
    families_.push_back({"mazechase_" + name, help, type, {}});
    return *this;
  }

  Families& add(std::uint64_t value, const std::string& label = {}, std::string_view label_value = {}) {
    ClientMetric& metric = families_.back().metric.emplace_back();
    metric.counter.value = metric.gauge.value = static_cast<double>(value);
    if (!label.empty()) metric.label.push_back({label, std::string(label_value)});
    return *this;
  }

  Families& gauge(const std::string& name, const std::string& help) { return open(name, help, MetricType::Gauge); }
  Families& counter(const std::string& name, const std::string& help) {
    return open(name + "_total", help, MetricType::Counter);
  }

  void histogram(const std::string& name, const std::string& help, const Histogram& source) {
    ClientMetric::Histogram& histogram =
        open(name, help, MetricType::Histogram).families_.back().metric.emplace_back().histogram;
    histogram.sample_sum = source.sum;
    for (std::size_t i = 0; i < source.counts.size(); ++i) {
      histogram.sample_count += source.counts[i];
      const bool last = i == Histogram::kBounds.size();
      histogram.bucket.push_back(
          {histogram.sample_count, last ? std::numeric_limits<double>::infinity() : Histogram::kBounds[i]});
    }
  }

  [[nodiscard]] std::string text() const { return prometheus::TextSerializer().Serialize(families_); }

 private:
  std::vector<prometheus::MetricFamily> families_;
};

}  // namespace

std::string metrics_text(const Control& control) {
  const auto report = control.report();
  const Counters& counters = report->core.counters;
  std::size_t players = 0;
  std::size_t spectators = 0;
  for (const RoomStatus& room : report->core.rooms) {
    players += room.players.size();
    spectators += room.spectators.size();
  }
  Families all;
  all.gauge("rooms", "Open rooms.").add(report->core.rooms.size());
  all.gauge("clients", "Connected clients.").add(report->core.clients);
  all.gauge("players", "Taken seats, bots included.").add(players);
  all.gauge("spectators", "Clients that are watching a room.").add(spectators);
  all.gauge("draining", "1 while no new match may start.").add(report->core.draining ? 1 : 0);
  all.gauge("overloaded", "1 while joins are refused for lack of CPU.").add(report->overloaded ? 1 : 0);
  all.histogram("tick_seconds", "Work done for each of the four slices of a tick.", report->tick_time);
  all.histogram("tick_lateness_seconds", "How long after its deadline each slice began.", report->tick_lateness);
  all.counter("ticks_skipped", "Ticks let go after a stall.").add(counters.ticks_skipped);
  all.counter("slices_hurried", "Slices that ran late, and so without bots' thinking or snapshots.")
      .add(counters.slices_hurried);
  all.counter("datagrams", "Datagrams, over UDP or as WebSocket messages.")
      .add(counters.datagrams_in, "direction", "in")
      .add(counters.datagrams_out, "direction", "out");
  all.counter("traffic_bytes", "The bytes of those datagrams.")
      .add(counters.bytes_in, "direction", "in")
      .add(counters.bytes_out, "direction", "out");
  all.counter("snapshots", "Snapshots sent.").add(counters.snapshots);
  all.counter("whole_snapshots", "Snapshots sent without a baseline.").add(counters.whole_snapshots);
  all.counter("snapshots_encoded", "Snapshots encoded; clients with the same baseline share one.")
      .add(counters.snapshots_encoded);
  all.counter("key_exchanges", "Handshakes completed.").add(counters.key_exchanges);
  all.counter("joins", "Clients let into a room.").add(counters.joins);
  all.counter("refusals", "Clients turned away.").add(counters.refusals);
  all.counter("matches_started", "Matches started.").add(counters.matches);
  all.counter("drops", "Datagrams, or parts of them, that were ignored.");
  for (std::size_t reason = 0; reason < kDropNames.size(); ++reason)
    all.add(counters.drops[reason], "reason", kDropNames[reason]);
  all.counter("kernel_drops", "Datagrams that found the receive buffer full.").add(report->kernel_drops);
  all.counter("send_failures", "Datagrams that the kernel would not send.").add(report->send_failures);
  all.gauge("websockets", "Open WebSockets.").add(report->websockets.open);
  all.counter("websockets_refused", "WebSockets turned away at a limit.").add(report->websockets.refused);
  all.counter("websockets_expelled", "WebSockets closed for a text or oversized message, a flood, or silence.")
      .add(report->websockets.expelled);
  all.counter("storage_errors", "Times that a replay or a score could not be saved.").add(control.storage_errors());
  all.gauge("storage_queue_bytes", "Waiting to be written.").add(control.storage_queue_bytes());
  return all.text();
}

}  // namespace mazechase::server
