#include "client/sdl/speaker.hpp"

#include <algorithm>
#include <utility>

namespace mazechase::sdl {

constexpr std::chrono::seconds kMostPatience{60};

void Speaker::open() {
  const auto fill = [](void* synth, Uint8* bytes, int size) {
    static_cast<view::Synth*>(synth)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = view::kSampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = &synth_};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ == 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

// All of SDL's audio, since it may be the sound server that has gone.
void Speaker::close() {
  if (device_ == 0) return;
  SDL_CloseAudioDevice(std::exchange(device_, 0));
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Speaker::play(const view::Sounds& sounds, wire::Time now) {
  if (device_ != 0 && SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_STOPPED) close();
  if (device_ == 0 && now >= next_try_) {
    open();
    // A machine that has no sound at all is asked less and less, since asking takes a moment and fills its log.
    patience_ = device_ != 0 ? kLeastPatience : std::min<wire::Duration>(2 * patience_, kMostPatience);
    next_try_ = now + patience_;
  }
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  synth_.play(sounds);
  const bool silent = synth_.is_silent();
  SDL_UnlockAudioDevice(device_);
  SDL_PauseAudioDevice(device_, silent ? 1 : 0);
}

}  // namespace mazechase::sdl
