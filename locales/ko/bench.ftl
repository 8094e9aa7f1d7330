## bench

