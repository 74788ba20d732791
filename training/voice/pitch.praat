form Pitch of each file in a list
  sentence List
  word Task
endform

files = Read Strings from raw text file: list$
count = Get number of strings

for file to count
  selectObject: files
  path$ = Get string: file
  sound = Read from file: path$

  if task$ <> "read"
    pitch = To Pitch: 0.01, 75, 600
    if task$ = "print"
      start = Get time from frame number: 1
      hertz# = List values in all frames: "Hertz"
      appendInfoLine: start, " ", hertz#
    endif
    removeObject: pitch
  endif
  removeObject: sound
endfor
