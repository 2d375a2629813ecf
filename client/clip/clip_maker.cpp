#include "client/clip/clip_maker.hpp"

namespace mazechase::view {
namespace {

constexpr int kFramesPerSecond = 25;  // a GIF counts time in hundredths of a second
constexpr int kSamples = 10;
// A clip that has used more than this gets fewer frames, so that ten seconds stay under 4 MB whatever they show.
constexpr std::size_t kBytesPerFrame = 11'000;
constexpr std::size_t kBytesInAdvance = 200'000;
// A frame is paid for by the length of the next, so the last two may go unpaid. A pixel costs at most 12 bits.
constexpr std::size_t kLargestFrame = ClipMaker::kWidth * ClipMaker::kHeight * 12 / 8;
static_assert(kBytesInAdvance + kBytesPerFrame * kFramesPerSecond * 10 + 2 * kLargestFrame < 4'000'000);

}  // namespace

ClipMaker::ClipMaker(std::shared_ptr<replay::Timeline> timeline, const Clipping& clipping, Settings settings,
                     Display& display)
    : timeline_(std::move(timeline)),
      outlook_(clipping.outlook),
      settings_(std::move(settings)),
      display_(display),
      darkroom_(display.open_darkroom(kWidth, kHeight)),
      view_(timeline_),
      ticks_(std::min<std::uint32_t>(clipping.seconds * sim::kTicksPerSecond, timeline_->length().count)),
      from_(std::min(clipping.from, timeline_->length() - ticks_)),
      frames_(std::max(static_cast<int>(ticks_) * kFramesPerSecond / sim::kTicksPerSecond, 1)) {
  // Either would change every pixel of every frame.
  outlook_.is_close_up = false;
  settings_.reduced_flashing = true;
}

Image ClipMaker::picture_at(int frame, ReplayView& view) {
  Canvas canvas(display_, {kWidth, kHeight}, 1);
  const double position = from_.count + static_cast<double>(frame) * sim::kTicksPerSecond / kFramesPerSecond;
  view.draw(canvas, canvas.whole(), position, outlook_, settings_);
  return darkroom_->develop(canvas.take());
}

void ClipMaker::take_sample() {
  constexpr std::size_t kEvery = 7;
  ReplayView scout(timeline_);
  const Image image = picture_at((frames_ - 1) * samples_taken_++ / (kSamples - 1), scout);
  for (std::size_t pixel = 0; pixel < image.pixels.size(); pixel += kEvery) samples_.push_back(image.pixels[pixel]);
}

std::optional<std::string> ClipMaker::work() {
  if (samples_taken_ < kSamples) {
    take_sample();
    return std::nullopt;
  }
  if (!gif_) gif_.emplace(kWidth, kHeight, std::exchange(samples_, {}));
  const std::size_t allowed = kBytesInAdvance + kBytesPerFrame * next_frame_;
  const auto owed = static_cast<int>((std::max(gif_->size(), allowed) - allowed) / kBytesPerFrame);
  const int frames = std::min(1 + owed, frames_ - next_frame_);
  gif_->add(picture_at(next_frame_, view_), frames * 100 / kFramesPerSecond);
  next_frame_ += frames;
  return next_frame_ == frames_ ? std::optional(gif_->finish()) : std::nullopt;
}

float ClipMaker::progress() const {
  return static_cast<float>(samples_taken_ + next_frame_) / static_cast<float>(kSamples + frames_);
}

}  // namespace mazechase::view
