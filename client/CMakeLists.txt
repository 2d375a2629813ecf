mazechase_library(mazechase_client_core core PUBLIC mazechase_wire mazechase_bot)

mazechase_library(mazechase_tools tools PUBLIC mazechase_replay mazechase_client_core mazechase_net)
foreach(tool bot maze replay)
  mazechase_program(mazechase-${tool} tools/${tool}_main.cpp mazechase_tools mazechase_cli)
endforeach()
