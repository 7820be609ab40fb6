module github.com/cordial-mbt/cordial/examples

go 1.26

tool github.com/cordial-mbt/cordial/cmd/cordial

require github.com/cordial-mbt/cordial v0.0.0

require (
	github.com/avast/retry-go/v4 v4.7.0 // indirect
	github.com/jellydator/ttlcache/v3 v3.4.1 // indirect
	github.com/juju/ratelimit v1.0.2 // indirect
	github.com/sony/gobreaker/v2 v2.4.0 // indirect
	golang.org/x/sync v0.16.0 // indirect
	pgregory.net/rapid v1.3.0 // indirect
)

replace github.com/cordial-mbt/cordial => ..
