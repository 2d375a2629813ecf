#include "client/sdl/speaker.hpp"

namespace mazechase::sdl {

Speaker::Speaker() {
  const auto fill = [](void* synth, Uint8* bytes, int size) {
    static_cast<view::Synth*>(synth)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
  };
  const SDL_AudioSpec wanted{.freq = view::Synth::kSampleRate,
                             .format = AUDIO_F32SYS,
                             .channels = 1,
                             .samples = 512,
                             .callback = fill,
                             .userdata = &synth_};
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(const view::Sounds& sounds) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  synth_.play(sounds);
  const bool silent = synth_.is_silent();
  SDL_UnlockAudioDevice(device_);
  SDL_PauseAudioDevice(device_, silent ? 1 : 0);
}

}  // namespace mazechase::sdl
