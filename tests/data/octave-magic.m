% Writes octave-magic.txt: the SHA-256 of magic(n), as its numbers in reading order, each with a space after it.
% octave-cli --quiet octave-magic.m > octave-magic.txt
printf("# GNU Octave %s\n", version());
for n = 3:100
  printf("%d %s\n", n, hash("sha256", sprintf("%d ", magic(n)')));
end
